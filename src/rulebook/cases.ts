import type { Outcome } from '../engine/play.ts';
import { bilingual } from '../i18n/language.ts';
import type { Evaluation } from '../rules/wilds/unknown-factors.ts';
import { FACTOR_RULES } from '../rules/wilds/weight.ts';

// A game may leave a rule unknown. A round then has an outcome in each case.

export { FACTOR_RULE_NAMES as CASE_NAMES } from '../rules/wilds/messages.ts';
export type { Evaluation };

export const CASES = FACTOR_RULES;
export type Case = (typeof CASES)[number];

export const WHY_CASES = bilingual(
  'The game does not say how wild factors combine, and here it matters. Each answer is shown.',
  'Le jeu ne dit pas comment se combinent les facteurs des Wilds, et ici cela compte. Voici chaque cas.',
);

export function outcomeIn(evaluation: Evaluation, one: Case = CASES[0]): Outcome {
  return evaluation.determined ? evaluation.outcome : evaluation.outcomes[one];
}

/** One for each case; the same one throughout when the unknown rule makes no difference. */
export function outcomesOf(evaluation: Evaluation): Outcome[] {
  return CASES.map((one) => outcomeIn(evaluation, one));
}
