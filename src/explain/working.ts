import type { Amount } from '../engine/amount.ts';
import { type Settlement, type Stake, worth } from '../engine/money.ts';
import type { ExpansionWin, LineWin, WaysWin, Win } from '../engine/wins.ts';
import { type Equation, type Expression, type Term, operation, term } from './formula.ts';

/** How a working ends: in total bets, or in money. */
export interface Reckoning {
  stake: Stake;
  unit: 'bets' | 'money';
}

export function payTerm(bets: Amount, { stake, unit }: Reckoning): Term {
  return term(unit, worth(bets, stake)[unit]);
}

/** `2 × 1 × 3 = 6 ways`. The counts belong to `reels`, which are 1, 2, 3… unless given. */
export function waysEquation(
  counts: readonly number[],
  ways: number,
  unpaidWays = 0,
  reels?: readonly number[],
): Equation {
  const factors = counts.map((count, index) => ({ ...term('number', count), reel: reels?.[index] ?? index + 1 }));
  return {
    left: operation('−', operation('×', ...factors), unpaidWays > 0 && term('number', unpaidWays, 'wildsOnly')),
    right: term('ways', ways),
  };
}

function factorTerm(factor: Amount | number, caption: 'wildFactor' | 'freeFactor'): Term | false {
  const shown = term('number', factor, caption);
  return !shown.value.equals(1) && shown;
}

/** Multiplies terms that come to total bets. */
function fromBets(win: Win, pay: Amount, reckoning: Reckoning, ...terms: (Expression | false)[]): Equation {
  const bet = reckoning.unit === 'money' && term('money', reckoning.stake.bet, 'bet');
  return {
    left: operation('×', ...terms, factorTerm(win.freeFactor, 'freeFactor'), bet),
    right: payTerm(pay, reckoning),
  };
}

/** Multiplies terms that come to line bets. */
function fromLineBets(win: Win, reckoning: Reckoning, ...terms: (Expression | false)[]): Equation {
  const { lineBet, activeLines } = reckoning.stake;
  const factors = [...terms, factorTerm(win.freeFactor, 'freeFactor')];
  const left =
    reckoning.unit === 'money'
      ? operation('×', ...factors, term('money', lineBet, 'lineBet'))
      : operation('÷', operation('×', ...factors), term('lines', activeLines));
  return { left, right: payTerm(win.pay, reckoning) };
}

function explainWays(win: WaysWin, reckoning: Reckoning): Equation[] {
  const counts = win.rows.slice(0, win.length).map((rows) => rows.length);
  const counting = waysEquation(counts, win.ways, win.unpaidWays);
  const rate = term('bets', win.rate, 'perWay');
  if (!win.groups) return [counting, fromBets(win, win.pay, reckoning, term('number', win.weight, 'weighted'), rate)];

  const groups = win.groups.map(({ ways, factor, pay }) =>
    fromBets(win, pay, reckoning, term('ways', ways), factorTerm(factor, 'wildFactor'), rate),
  );
  const added = { left: operation('+', ...groups.map(({ right }) => right)), right: payTerm(win.pay, reckoning) };
  return groups.length > 1 ? [counting, ...groups, added] : [counting, ...groups];
}

function explainLine(win: LineWin, reckoning: Reckoning): Equation[] {
  return [fromLineBets(win, reckoning, term('lineBets', win.rate), factorTerm(win.factor, 'wildFactor'))];
}

function explainExpansion(win: ExpansionWin, reckoning: Reckoning): Equation[] {
  if (win.lines !== undefined) {
    return [fromLineBets(win, reckoning, term('lines', win.lines), term('lineBets', win.rate, 'perLine'))];
  }
  return [
    waysEquation(win.heights!, win.ways!, 0, win.reels),
    fromBets(win, win.pay, reckoning, term('ways', win.ways!), term('bets', win.rate, 'perWay')),
  ];
}

/** The steps from what is on the screen to what the win pays. */
export function explainWin(win: Win, reckoning: Reckoning): Equation[] {
  switch (win.kind) {
    case 'ways':
      return explainWays(win, reckoning);
    case 'line':
      return explainLine(win, reckoning);
    case 'expansion':
      return explainExpansion(win, reckoning);
    case 'scatter': {
      const step = fromBets(win, win.pay, reckoning, term('bets', win.rate));
      return 'operator' in step.left ? [step] : [];
    }
  }
}

export function explainStake({ bet, lineBet, activeLines }: Stake): Equation {
  return {
    left: operation('×', term('money', lineBet, 'lineBet'), term('lines', activeLines)),
    right: term('money', bet, 'bet'),
  };
}

export function explainBuy({ costInBets, cost }: Settlement, { bet }: Stake): Equation {
  return {
    left: operation('×', term('bets', costInBets), term('money', bet, 'bet')),
    right: term('money', cost, 'cost'),
  };
}

export function explainWon({ pay, won }: Settlement, { bet }: Stake): Equation {
  return { left: operation('×', term('bets', pay), term('money', bet, 'bet')), right: term('money', won, 'won') };
}

export function explainNet({ won, cost, net }: Settlement): Equation {
  return {
    left: operation('−', term('money', won, 'won'), term('money', cost, 'cost')),
    right: term('money', net, 'net'),
  };
}
