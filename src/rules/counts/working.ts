import { isOperation, term } from '../../explain/formula.ts';
import { type WinWorking, fromBets } from '../../explain/working.ts';
import { wildFactorTerm } from '../wilds/working.ts';
import type { CountWin } from './score.ts';

export type CountWorking = WinWorking<CountWin, Pick<CountWin, 'kind' | 'symbol' | 'count'>>;

/** What the modes that count cells share. */
export const countWorking: Omit<CountWorking, 'title'> = {
  explain(win, reckoning) {
    const step = fromBets(win, win.pay, reckoning, term('bets', win.rate), wildFactorTerm(win.factor));
    return isOperation(step.left) ? [step] : [];
  },
  brief: ({ kind, symbol, count }) => ({ kind, symbol, count }),
};
