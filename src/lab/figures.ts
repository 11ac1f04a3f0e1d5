import type { Amount } from '../engine/amount.ts';
import { FACTOR_RULES } from '../engine/files.ts';
import type { Evaluation, Outcome } from '../engine/play.ts';

/** The outcome under each of `FACTOR_RULES`; the same one three times when the rule makes no difference. */
export function outcomesOf(evaluation: Evaluation): Outcome[] {
  return FACTOR_RULES.map((rule) => (evaluation.determined ? evaluation.outcome : evaluation.outcomes[rule]));
}

/** The least and the greatest, or one value if they are equal. */
export function spanOf(values: readonly Amount[]): Amount[] {
  const sorted = values.toSorted((a, b) => a.compare(b));
  return sorted[0]!.equals(sorted.at(-1)!) ? [sorted[0]!] : [sorted[0]!, sorted.at(-1)!];
}

/** The ways that pay, over the whole round. */
export function waysIn({ spins }: Outcome, symbol?: string): number {
  return spins
    .flatMap(({ wins }) => wins)
    .filter((win) => symbol === undefined || win.symbol === symbol)
    .reduce((total, win) => total + (('ways' in win && win.ways) || 0), 0);
}
