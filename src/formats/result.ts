import { writeAmount } from '../engine/amount.ts';
import type { FactorRule } from '../engine/files.ts';
import type { Evaluation, Outcome } from '../engine/play.ts';
import type { Win } from '../engine/wins.ts';

/** Amounts are exact strings. Later versions may add fields and kinds of win: ignore those you do not know. */
export type WinResult = { symbol: string; pay: string } & (
  | { kind: 'ways'; length: number; ways: number }
  | { kind: 'line'; line: number; length: number }
  | { kind: 'scatter'; count: number }
  | { kind: 'expansion'; length: number; ways?: number }
);

export interface SpinResult {
  wins: WinResult[];
  /** Total bets, before the cap. */
  pay: string;
  freeSpinsLeft: number;
  stored?: number[];
}

export interface RoundResult {
  spins: SpinResult[];
  /** Total bets, after the cap. */
  pay: string;
  capped: boolean;
  /** In money. */
  cost: string;
  won: string;
  net: string;
}

/** The result under each rule, where the game leaves open how wild factors combine and it matters. */
export interface UndeterminedResult {
  undetermined: ['wildFactors'];
  outcomes: Record<FactorRule, RoundResult>;
}

function toWinResult(win: Win): WinResult {
  const { symbol } = win;
  const pay = writeAmount(win.pay);
  switch (win.kind) {
    case 'ways':
      return { kind: win.kind, symbol, length: win.length, ways: win.ways, pay };
    case 'line':
      return { kind: win.kind, line: win.line, symbol, length: win.length, pay };
    case 'scatter':
      return { kind: win.kind, symbol, count: win.count, pay };
    case 'expansion':
      return { kind: win.kind, symbol, length: win.length, ...(win.ways && { ways: win.ways }), pay };
  }
}

function toRoundResult({ spins, pay, capped, cost, won, net }: Outcome): RoundResult {
  return {
    spins: spins.map((spin) => ({
      wins: spin.wins.map(toWinResult),
      pay: writeAmount(spin.pay),
      freeSpinsLeft: spin.freeSpinsLeft,
      ...(spin.stored && { stored: spin.stored }),
    })),
    pay: writeAmount(pay),
    capped,
    cost: writeAmount(cost),
    won: writeAmount(won),
    net: writeAmount(net),
  };
}

export function toResult(evaluation: Evaluation): RoundResult | UndeterminedResult {
  if (evaluation.determined) return toRoundResult(evaluation.outcome);
  const { sum, product, highest } = evaluation.outcomes;
  return {
    undetermined: ['wildFactors'],
    outcomes: { sum: toRoundResult(sum), product: toRoundResult(product), highest: toRoundResult(highest) },
  };
}
