import type { OpenRows } from '../../engine/bits.ts';
import { LIMITS } from '../../engine/limits.ts';
import type { Rule } from '../../engine/rule.ts';
import { type CountWin, countCells, findCells, payCells } from '../counts/score.ts';

declare module '../../engine/added.ts' {
  interface Modes {
    cluster: true;
  }
  interface Wins {
    cluster: CountWin<'cluster'>;
  }
}

/** Moves the first cluster of the `loose` cells into `joined`, and returns its size: 0 once none is left. */
export function takeCluster(loose: OpenRows, joined: OpenRows, reelCount: number): number {
  let first = 0;
  while (first < reelCount && loose[first] === 0) first++;
  for (let reel = 0; reel < reelCount; reel++) joined[reel] = reel === first ? loose[reel]! & -loose[reel]! : 0;
  for (let hasGrown = true; hasGrown;) {
    hasGrown = false;
    for (let reel = first; reel < reelCount; reel++) {
      const rows = joined[reel]!;
      const beside = (reel > 0 ? joined[reel - 1]! : 0) | (reel + 1 < reelCount ? joined[reel + 1]! : 0);
      joined[reel] = (rows | (rows << 1) | (rows >> 1) | beside) & loose[reel]!;
      hasGrown ||= joined[reel] !== rows;
    }
  }
  for (let reel = first; reel < reelCount; reel++) loose[reel]! &= ~joined[reel]!;
  return countCells(joined, reelCount);
}

/** Shared, so that scoring allocates nothing. */
const [loose, joined] = [new Uint16Array(LIMITS.reels), new Uint16Array(LIMITS.reels)];

/** Each set of a symbol's cells that are joined side to side pays by its size. */
export const cluster: Rule = {
  mode: 'cluster',
  score(windows, shown, _, log) {
    let total = 0;
    for (const paying of windows.tables.countRates) {
      for (let left = findCells(windows, shown, paying.symbol, loose); left >= paying.least;) {
        left -= takeCluster(loose, joined, shown.length);
        total += payCells(windows, shown, paying, joined, log);
      }
    }
    return total;
  },
};
