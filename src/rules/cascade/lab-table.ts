import type { AmountInput } from '../../engine/amount.ts';
import { upTo } from '../../explain/patch.ts';
import { bilingual } from '../../i18n/language.ts';

export const LADDER_TABLE = bilingual(
  {
    corner: 'Step',
    step: (step: number) => `step ${step}`,
    factors: 'Paid spin',
    freeFactors: 'Free spins',
    ladderHint: 'Later steps take the last factor. Free spins climb the same ladder unless they have their own.',
  },
  {
    corner: 'Étape',
    step: (step) => `étape ${step}`,
    factors: 'Tour payant',
    freeFactors: 'Tours gratuits',
    ladderHint:
      'Les étapes suivantes gardent le dernier facteur. Sans échelle à eux, les tours gratuits suivent la même.',
  },
);

/** Sets the factor of a step, from 1. A step without one takes the factor before it, and the last is taken off. */
export function withFactor(
  ladder: readonly AmountInput[] = [],
  step: number,
  factor?: string,
): AmountInput[] | undefined {
  if (factor === undefined && step >= ladder.length) {
    return step > 1 && ladder.length > 0 ? ladder.slice(0, step - 1) : undefined;
  }
  const filled = upTo(Math.max(step, ladder.length)).map((one) => ladder[one - 1] ?? ladder.at(-1) ?? 1);
  return filled.with(step - 1, factor ?? filled[step - 2] ?? 1);
}
