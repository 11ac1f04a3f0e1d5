import type { GameFile } from '../engine/files.ts';
import { LIMITS } from '../engine/limits.ts';
import type { StripSet } from '../odds/strips.ts';
import type { Figure } from '../solver/figure.ts';
import type { Rate } from './brief.ts';
import { withCopies } from './copies.ts';
import { computeRate } from './rates.ts';

/** What a map measures: the whole rate, or else a part of it that has an exact value. */
const VIEWS = {
  whole: computeRate,
  paid: (game: GameFile) => computeRate({ ...game, freeSpins: { ...game.freeSpins, limit: 1 } }, 'baseRtp'),
  landed: (game: GameFile, rate: Rate) => computeRate({ ...game, cascade: undefined }, rate),
};

export type HeatView = keyof typeof VIEWS;

export interface HeatMap {
  game: GameFile;
  rate: Rate;
  set: StripSet;
  view: HeatView;
}

/** The widest view that has an exact value, and that value. */
export function widestView(game: GameFile, rate: Rate, set: StripSet): { view: HeatView; now: number } | undefined {
  const hasPaidView = rate === 'rtp' && set === 'base';
  for (const view of ['whole', 'paid', 'landed'] as const) {
    const now = view === 'paid' && !hasPaidView ? null : VIEWS[view](game, rate).value;
    if (now !== null) return { view, now };
  }
  return undefined;
}

/** The rate with one more copy of a symbol on a reel, from 0, placed as `withCopies` places it. */
export function rateWithCopy({ game, rate, set, view }: HeatMap, reel: number, id: string): Figure {
  const strip = game.strips![set]![reel]!;
  if (strip.length === LIMITS.stops) return { value: null, reason: { code: 'strip-full' } };
  return VIEWS[view](withCopies(game, set, reel, id, strip.filter((other) => other === id).length + 1), rate);
}
