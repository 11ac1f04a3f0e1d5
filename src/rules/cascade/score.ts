import { UNIT_FACTOR, times, toFactor } from '../../engine/factor.ts';
import { LIMITS } from '../../engine/limits.ts';
import type { Score } from '../../engine/rule.ts';
import type { Tables } from '../../engine/tables.ts';
import { type Windows, cellAt, summariseWindow } from '../../engine/windows.ts';
import { WinLog } from '../../engine/wins.ts';
import { scoreScatters } from '../scatters/score.ts';

/** Writes the cells of window `from` that stay at the bottom of window `to`; returns how many rows are left empty. */
function settle(windows: Windows, from: number, removed: number, to: number): number {
  let empty = (windows.heights[to] = windows.heights[from]!);
  for (let row = empty - 1; row >= 0; row--) {
    if ((removed & (1 << row)) === 0) windows.cells[to * LIMITS.height + --empty] = cellAt(windows, from, row);
  }
  return empty;
}

/** One score that goes through a spin's scores, step after step, until nothing is removed. */
export function chain(scores: readonly Score[], tables: Tables, isFree: boolean): Score {
  const { reelCount, game } = tables;
  const { factors, freeFactors = factors, scatters, limit } = game.cascade!;
  const ladder = (isFree ? freeFactors : factors).map((amount) => toFactor(tables, amount));
  const climbing = scores.filter((score) => score !== scoreScatters);
  const hasScatters = climbing.length < scores.length;
  const [shown, fallen, ownLog] = [new Int32Array(reelCount), new Int32Array(reelCount), new WinLog(tables)];

  /** Returns whether anything went. */
  function fall(windows: Windows, landed: Int32Array, removed: Uint16Array): boolean {
    let hasFallen = false;
    for (let reel = 0; reel < reelCount; reel++) {
      if (removed[reel] === 0) continue;
      const window = windows.spare + reel;
      for (let row = settle(windows, shown[reel]!, removed[reel]!, window) - 1; row >= 0; row--) {
        windows.cells[window * LIMITS.height + row] = windows.above!(landed[reel]!, ++fallen[reel]!);
      }
      summariseWindow(windows, window);
      shown[reel] = window;
      hasFallen = true;
    }
    return hasFallen;
  }

  return (windows, landed, state, log = ownLog) => {
    for (let reel = 0; reel < reelCount; reel++) {
      shown[reel] = landed[reel]!;
      fallen[reel] = log.cells[reel] = 0;
    }
    for (let step = 1, total = 0; ; step++) {
      let units = 0;
      log.stepFactor = ladder[Math.min(step, ladder.length) - 1]!;
      for (const score of climbing) units += score(windows, shown, state, log);
      total += times(units, log.stepFactor);
      log.stepFactor = UNIT_FACTOR;
      const isLast = step === limit || (scatters === 'last' && units === 0);
      if (hasScatters && (isLast || scatters === 'each')) total += scoreScatters(windows, shown, state, log);
      if (isLast || !fall(windows, landed, log.cells)) return total;
      log.show(windows, shown);
    }
  };
}
