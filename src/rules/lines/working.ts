import type { Stake } from '../../engine/money.ts';
import type { Win } from '../../engine/wins.ts';
import { type Equation, type Expression, operation, term } from '../../explain/formula.ts';
import { type Reckoning, type WinWorking, factorTerm, payTerm } from '../../explain/working.ts';
import { bilingual } from '../../i18n/language.ts';
import type { LineWin } from './score.ts';

/** Multiplies terms that come to line bets. */
export function fromLineBets(win: Win, reckoning: Reckoning, ...terms: (Expression | false)[]): Equation {
  const { lineBet, activeLines } = reckoning.stake;
  const factors = [...terms, factorTerm(win.stepFactor, 'stepFactor'), factorTerm(win.freeFactor, 'freeFactor')];
  const left =
    reckoning.unit === 'money'
      ? operation('×', ...factors, term('money', lineBet, 'lineBet'))
      : operation('÷', operation('×', ...factors), term('lines', activeLines));
  return { left, right: payTerm(win.pay, reckoning) };
}

export function explainStake({ bet, lineBet, activeLines }: Stake): Equation {
  return {
    left: operation('×', term('money', lineBet, 'lineBet'), term('lines', activeLines)),
    right: term('money', bet, 'bet'),
  };
}

export const lineWorking: WinWorking<LineWin, Pick<LineWin, 'kind' | 'line' | 'symbol' | 'length'>> = {
  title: bilingual(
    ({ line, length }, name) => `Line ${line}, ${name}: run of ${length}`,
    ({ line, length }, name) => `Ligne ${line}, ${name} : série de ${length}`,
  ),
  explain: (win, reckoning) => [
    fromLineBets(win, reckoning, term('lineBets', win.rate), factorTerm(win.factor, 'wildFactor')),
  ],
  brief: ({ kind, line, symbol, length }) => ({ kind, line, symbol, length }),
};
