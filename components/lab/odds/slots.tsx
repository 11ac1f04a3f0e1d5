import type { JSX } from 'preact';
import { useLab } from '../lab-context.ts';
import { onDemand } from '../on-demand.tsx';

// The odds are a good part of the Lab's code, and a game without strips needs none of it.

export const StripsSlot = onDemand(async () => (await import('./parts.ts')).StripsPanel);
export const OddsSlot = onDemand(async () => (await import('./parts.ts')).OddsPanel);
export const TuneSlot = onDemand(async () => (await import('./parts.ts')).TunePanel);
export const RateSweepSlot = onDemand(async () => (await import('./parts.ts')).RateSweep);

const RtpHeadline = onDemand(async () => (await import('./parts.ts')).RtpHeadline);
const OddsComparison = onDemand(async () => (await import('./parts.ts')).OddsComparison);

export function RtpSlot(): JSX.Element | null {
  return useLab().game.strips ? <RtpHeadline /> : null;
}

export function ComparisonSlot(): JSX.Element | null {
  const { game, pinned } = useLab();
  return pinned && (game.strips || pinned.game.strips) ? <OddsComparison /> : null;
}
