import { type Equation, operation, term } from '../../explain/formula.ts';
import { reachOf, webOf } from '../../explain/marks.ts';
import { type Reckoning, type WinWorking, fromBets, payTerm } from '../../explain/working.ts';
import { bilingual } from '../../i18n/language.ts';
import { RUNS, RUN_REMARK, isFromRight } from '../runs/working.ts';
import { WILDS_ONLY, wildFactorTerm } from '../wilds/working.ts';
import type { WaysWin } from './score.ts';

export const PER_WAY = bilingual('per way', 'par façon');
const WEIGHTED = bilingual('ways with their factors', 'façons, facteurs compris');

/** `2 × 1 × 3 = 6 ways`. The counts belong to `reels`, which are 1, 2, 3… unless given. */
export function waysEquation(
  counts: readonly number[],
  ways: number,
  unpaidWays = 0,
  reels?: readonly number[],
): Equation {
  const factors = counts.map((count, index) => ({ ...term('number', count), reel: reels?.[index] ?? index + 1 }));
  return {
    left: operation('−', operation('×', ...factors), unpaidWays > 0 && term('number', unpaidWays, WILDS_ONLY)),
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
  const rate = term('bets', win.rate, PER_WAY);
  if (!win.groups) return [counting, fromBets(win, win.pay, reckoning, term('number', win.weight, WEIGHTED), rate)];

  const groups = win.groups.map(({ ways, factor, pay }) =>
    fromBets(win, pay, reckoning, term('ways', ways), wildFactorTerm(factor), rate),
  );
  const added = { left: operation('+', ...groups.map(({ right }) => right)), right: payTerm(win.pay, reckoning) };
  return groups.length > 1 ? [counting, ...groups, added] : [counting, ...groups];
}

export const waysWorking: WinWorking<WaysWin, Pick<WaysWin, 'kind' | 'symbol' | 'length' | 'ways'>> = {
  title: bilingual(
    (win, name) => `${name}: ${RUNS.en.name(win)}`,
    (win, name) => `${name} : ${RUNS.fr.name(win)}`,
  ),
  explain: explainWays,
  key: ({ from = 'left' }) => from,
  marks: (win) => ({ reach: reachOf(win.length, win.rows.length, isFromRight(win)), strands: webOf(win.rows) }),
  remark: RUN_REMARK,
  walk: (win) => ({ ...win, isFromRight: isFromRight(win) }),
  brief: ({ kind, symbol, length, ways }) => ({ kind, symbol, length, ways }),
};
