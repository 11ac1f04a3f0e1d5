import { stripsOf } from '../../solver/reels.ts';
import type { OpenQuestion } from '../../solver/rule.ts';
import { factorsCanMeet } from './unknown-factors.ts';
import { FACTOR_RULES } from './weight.ts';

/** On every screen highest ≤ sum ≤ product, so the last two bound the first. */
const ANSWERS = FACTOR_RULES.map((wildFactors) => ({ wildFactors }));

export const factorQuestion: OpenQuestion = {
  answers: (game) =>
    game.rules.wildFactors === 'unknown' && Object.values(stripsOf(game)).some((strips) => factorsCanMeet(game, strips))
      ? ANSWERS
      : undefined,
  ifItMatters: { code: 'unknown-wild-factors' },
};
