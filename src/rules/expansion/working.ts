import { type Equation, term } from '../../explain/formula.ts';
import { type Reckoning, type WinWorking, fromBets } from '../../explain/working.ts';
import { bilingual, listed, plural } from '../../i18n/language.ts';
import { PER_LINE, fromLineBets } from '../lines/working.ts';
import { PER_WAY, waysEquation } from '../ways/working.ts';
import type { ExpansionWin } from './score.ts';

function explainExpansion(win: ExpansionWin, reckoning: Reckoning): Equation[] {
  if (win.lines !== undefined) {
    return [fromLineBets(win, reckoning, term('lines', win.lines), term('lineBets', win.rate, PER_LINE))];
  }
  return [
    waysEquation(win.heights!, win.ways!, 0, win.reels),
    fromBets(win, win.pay, reckoning, term('ways', win.ways!), term('bets', win.rate, PER_WAY)),
  ];
}

export const expansionWorking: WinWorking<ExpansionWin, Pick<ExpansionWin, 'kind' | 'symbol' | 'length' | 'ways'>> = {
  title: bilingual(
    ({ reels }, name) => `${name}: expands on ${plural('en', reels.length, 'reel', 'reels')} ${listed('en', reels)}`,
    ({ reels }, name) =>
      `${name} : expansion sur ${plural('fr', reels.length, 'le rouleau', 'les rouleaux')} ${listed('fr', reels)}`,
  ),
  explain: explainExpansion,
  marks: ({ symbol }) => ({ ghost: symbol }),
  isForemost: true,
  brief: ({ kind, symbol, length, ways }) => ({ kind, symbol, length, ...(ways && { ways }) }),
};
