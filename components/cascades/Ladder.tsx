import type { JSX } from 'preact';
import { CASCADES } from '../../src/explainers/cascades/messages.ts';
import { ReelSteppers } from '../widgets/ReelSteppers.tsx';
import type { BoundRow } from '../widgets/hooks/bindings.ts';
import { useLang } from '../widgets/hooks/figure-context.ts';

export function Ladder(factors: BoundRow): JSX.Element {
  const say = CASCADES[useLang()];
  const headings = factors.values.map((_, before, { length }) => say.rung(before + 1, before === length - 1));
  return <ReelSteppers label={say.ladder} headings={headings} rows={1} {...factors} />;
}
