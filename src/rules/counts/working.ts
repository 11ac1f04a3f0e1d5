import { isOperation, operation, term } from '../../explain/formula.ts';
import { type WinWorking, fromBets } from '../../explain/working.ts';
import { bilingual, plural } from '../../i18n/language.ts';
import { wildFactorTerm } from '../wilds/working.ts';
import type { CountWin } from './score.ts';

export type CountWorking = WinWorking<CountWin, Pick<CountWin, 'kind' | 'symbol' | 'count'>>;

const CELLS = bilingual('cells', 'cases');

/** Follows a number of cells. */
export const WITH_WILDS = bilingual(
  (wilds: number) => (wilds === 0 ? '' : `, counting ${wilds} ${plural('en', wilds, 'wild', 'wilds')}`),
  (wilds) => (wilds === 0 ? '' : `, dont ${wilds} ${plural('fr', wilds, 'Wild', 'Wilds')}`),
);

/** What the modes that count cells share. */
export const countWorking: Omit<CountWorking, 'title'> = {
  explain(win, reckoning) {
    const onReels = win.rows.map(({ length }, reel) => length > 0 && { ...term('number', length), reel: reel + 1 });
    return [
      { left: operation('+', ...onReels), right: term('number', win.count, CELLS) },
      fromBets(win, win.pay, reckoning, term('bets', win.rate), wildFactorTerm(win.factor)),
    ].filter(({ left }) => isOperation(left));
  },
  remark: bilingual(
    ({ count, wilds, entry }) =>
      `With ${count} ${plural('en', count, 'cell', 'cells')}${WITH_WILDS.en(wilds)}, the rate is the one listed for ${entry}.`,
    ({ count, wilds, entry }) =>
      `Avec ${count} ${plural('fr', count, 'case', 'cases')}${WITH_WILDS.fr(wilds)}, le taux est celui du palier ${entry}.`,
  ),
  brief: ({ kind, symbol, count }) => ({ kind, symbol, count }),
};
