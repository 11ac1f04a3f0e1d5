import { type Amount, ratio, sum } from '../engine/amount.ts';
import type { Outcome } from '../engine/play.ts';
import type { Win } from '../engine/wins.ts';
import type { Evaluation } from '../rules/wilds/unknown-factors.ts';
import { FACTOR_RULES } from '../rules/wilds/weight.ts';

/** The outcome under each of `FACTOR_RULES`; the same one three times when the rule makes no difference. */
export function outcomesOf(evaluation: Evaluation): Outcome[] {
  return FACTOR_RULES.map((rule) => (evaluation.determined ? evaluation.outcome : evaluation.outcomes[rule]));
}

/** The least and the greatest, or one value if they are equal. */
export function spanOf(values: readonly Amount[]): Amount[] {
  const sorted = values.toSorted((a, b) => a.compare(b));
  const [least, greatest] = [sorted[0], sorted.at(-1)];
  return least && greatest && !least.equals(greatest) ? [least, greatest] : sorted.slice(0, 1);
}

export function winsIn({ spins }: Outcome): Win[] {
  return spins.flatMap(({ wins }) => wins);
}

/** What one symbol wins over a round, in total bets and before the cap. */
export function payOf(outcome: Outcome, id: string): Amount {
  return sum(winsIn(outcome).flatMap(({ symbol, pay }) => (symbol === id ? pay : [])));
}

/** The ways that pay over a round, those of expansions included. */
export function waysIn(outcome: Outcome): Amount {
  return sum(winsIn(outcome).map((win) => ratio(('ways' in win && win.ways) || 0)));
}

export function lineWinsIn(outcome: Outcome): Amount {
  return ratio(winsIn(outcome).filter(({ kind }) => kind === 'line').length);
}
