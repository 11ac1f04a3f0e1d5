import { type Equation, operation, term } from '../../explain/formula.ts';
import { type Reckoning, type WinWorking, factorTerm, fromBets, payTerm } from '../../explain/working.ts';
import { bilingual } from '../../i18n/language.ts';
import type { WaysWin } from './score.ts';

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

function explainWays(win: WaysWin, reckoning: Reckoning): Equation[] {
  const reels = win.rows.flatMap((rows, reel) => (rows.length > 0 ? reel + 1 : []));
  const counting = waysEquation(
    reels.map((reel) => win.rows[reel - 1]!.length),
    win.ways,
    win.unpaidWays,
    reels,
  );
  const rate = term('bets', win.rate, 'perWay');
  if (!win.groups) return [counting, fromBets(win, win.pay, reckoning, term('number', win.weight, 'weighted'), rate)];

  const groups = win.groups.map(({ ways, factor, pay }) =>
    fromBets(win, pay, reckoning, term('ways', ways), factorTerm(factor, 'wildFactor'), rate),
  );
  const added = { left: operation('+', ...groups.map(({ right }) => right)), right: payTerm(win.pay, reckoning) };
  return groups.length > 1 ? [counting, ...groups, added] : [counting, ...groups];
}

export const waysWorking: WinWorking<WaysWin, Pick<WaysWin, 'kind' | 'symbol' | 'length' | 'ways'>> = {
  title: bilingual(
    ({ length }, name) => `${name}: run of ${length}`,
    ({ length }, name) => `${name} : série de ${length}`,
  ),
  explain: explainWays,
  brief: ({ kind, symbol, length, ways }) => ({ kind, symbol, length, ways }),
};
