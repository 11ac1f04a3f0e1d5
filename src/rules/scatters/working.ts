import { isOperation, term } from '../../explain/formula.ts';
import { type WinWorking, fromBets } from '../../explain/working.ts';
import { bilingual } from '../../i18n/language.ts';
import type { ScatterWin } from './score.ts';

export const scatterWorking: WinWorking<ScatterWin, Pick<ScatterWin, 'kind' | 'symbol' | 'count'>> = {
  title: bilingual(
    ({ count }, name) => `${name}: ${count} anywhere on the screen`,
    ({ count }, name) => `${name} : ${count} à l’écran`,
  ),
  explain(win, reckoning) {
    const step = fromBets(win, win.pay, reckoning, term('bets', win.rate));
    return isOperation(step.left) ? [step] : [];
  },
  brief: ({ kind, symbol, count }) => ({ kind, symbol, count }),
};
