import { isOperation, term } from '../../explain/formula.ts';
import { type WinWorking, factorTerm, fromBets } from '../../explain/working.ts';
import { bilingual } from '../../i18n/language.ts';
import type { CountWin } from './score.ts';

export const countWorking: WinWorking<CountWin, Pick<CountWin, 'kind' | 'symbol' | 'count'>> = {
  title: bilingual(
    ({ kind, count }, name) => (kind === 'cluster' ? `${name}: cluster of ${count}` : `${name}: ${count} anywhere`),
    ({ kind, count }, name) => (kind === 'cluster' ? `${name} : grappe de ${count}` : `${name} : ${count} à l’écran`),
  ),
  explain(win, reckoning) {
    const step = fromBets(win, win.pay, reckoning, term('bets', win.rate), factorTerm(win.factor, 'wildFactor'));
    return isOperation(step.left) ? [step] : [];
  },
  brief: ({ kind, symbol, count }) => ({ kind, symbol, count }),
};
