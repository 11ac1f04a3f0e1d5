import type { JSX } from 'preact';
import type { Cause } from '../../src/engine/problem.ts';
import { FACTORS } from '../../src/explainers/cascades/ladder.ts';
import { CASCADES } from '../../src/explainers/cascades/messages.ts';
import { ReelSteppers } from '../widgets/ReelSteppers.tsx';
import { useLang } from '../widgets/hooks/figure-context.ts';

interface Props {
  factors: readonly number[];
  onChange(factors: number[]): Cause | undefined;
}

export function Ladder({ factors, onChange }: Props): JSX.Element {
  const say = CASCADES[useLang()];
  return (
    <ReelSteppers
      label={say.ladder}
      headings={factors.map((_, before) => say.rung(before + 1, before === factors.length - 1))}
      values={factors}
      {...FACTORS}
      rows={1}
      onChange={(step, factor) => onChange(factors.with(step - 1, factor))}
    />
  );
}
