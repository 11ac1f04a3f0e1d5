import { attempt } from '../../engine/problem.ts';
import { toResult } from '../../formats/result.ts';
import type { Evaluation } from '../../rulebook/cases.ts';

/** A rule of a real game that nobody states. The sentences are in `messages.ts`. */
export type Assumption =
  'bookWild' | 'needsRealCopy' | 'wildsExpand' | 'bestWinOnly' | 'lineShapes' | 'bookPrizes' | 'retrigger';

/** The switches that would change the result if they alone were flipped. */
export function switchesThatMatter<Key extends Assumption, State extends Record<Key, boolean>>(
  state: State,
  switches: readonly Key[],
  evaluate: (state: State) => Evaluation,
): Key[] {
  const resultOf = (variant: State): string => JSON.stringify(attempt(() => toResult(evaluate(variant))));
  const actual = resultOf(state);
  return switches.filter((key) => resultOf({ ...state, [key]: !state[key] }) !== actual);
}
