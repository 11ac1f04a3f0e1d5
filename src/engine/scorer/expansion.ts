import { ROW_COUNT, lowestBit } from './bits.ts';
import type { Recorder } from './recorder.ts';
import { type Tables, rateOf } from './tables.ts';
import { type Shown, type Windows, matchedRows, realRows } from './windows.ts';

/** The reels that count towards the special symbol's expansion, as a mask. */
export function reelsHolding(windows: Windows, shown: Shown, special: number): number {
  let real = 0;
  let matched = 0;
  for (let reel = 0; reel < shown.length; reel++) {
    if (realRows(windows, shown[reel]!, special) !== 0) real |= 1 << reel;
    if (matchedRows(windows, shown[reel]!, special) !== 0) matched |= 1 << reel;
  }
  return windows.tables.rules.wildsExpand && real !== 0 ? matched : real;
}

export function expandedHeight({ game }: Pick<Tables, 'game'>, reel: number, stored: number): number {
  const height = game.heights[reel]!;
  return Math.min(game.freeSpins.growsTo ?? height, height + stored);
}

/** Pays the expansion of the `reels` mask, if they are enough, and adds one to each of their stores. */
export function scoreExpansion(
  tables: Tables,
  special: number,
  reels: number,
  stored: Float64Array,
  recorder?: Recorder,
): number {
  const length = ROW_COUNT[reels]!;
  const rate = rateOf(tables, special, length);
  if (rate === 0) return 0;

  let ways = 1;
  for (let rest = reels; rest !== 0; rest &= rest - 1) {
    const reel = lowestBit(rest);
    ways *= expandedHeight(tables, reel, stored[reel]!++);
  }
  const paths = tables.game.mode === 'ways' ? ways : tables.activeLines;
  const units = paths * rate;
  recorder?.expansion(special, reels, paths, units);
  return units;
}
