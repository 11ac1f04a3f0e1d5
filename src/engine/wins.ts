import { type Amount, ONE } from './amount.ts';
import { listBits } from './scorer/bits.ts';
import { expandedHeight } from './scorer/expansion.ts';
import { checkExact } from './scorer/exactness.ts';
import { type FactorGroup, groupByFactor } from './scorer/factor-groups.ts';
import { countWays, weighPaths } from './scorer/paths.ts';
import type { Recorder } from './scorer/recorder.ts';
import { rateOf, unitsToBets } from './scorer/tables.ts';
import { type Shown, type Windows, matchedRows, realRows } from './scorer/windows.ts';

/** Reels, rows and lines are numbered from 1. */
interface WinBase {
  symbol: string;
  /** Total bets, above 0. */
  pay: Amount;
  /** The free-spin factor that `pay` includes; 1 in a paid spin. */
  freeFactor: Amount;
  /** For every reel, the rows that take part. */
  rows: number[][];
}

export interface WaysWin extends WinBase {
  kind: 'ways';
  length: number;
  ways: number;
  /** Ways made of wilds alone, where the rules leave them out of `ways`. */
  unpaidWays: number;
  /** Total bets per way. */
  rate: Amount;
  /** The ways, each counted as many times as its factor. */
  weight: number;
  /** Undefined when there are too many different factors to list. */
  groups?: (FactorGroup & { pay: Amount })[];
}

export interface LineWin extends WinBase {
  kind: 'line';
  line: number;
  length: number;
  /** Line bets. */
  rate: Amount;
  factor: number;
}

export interface ScatterWin extends WinBase {
  kind: 'scatter';
  count: number;
  /** Total bets. */
  rate: Amount;
}

export interface ExpansionWin extends WinBase {
  kind: 'expansion';
  length: number;
  reels: number[];
  /** Total bets per way, or line bets per line. */
  rate: Amount;
  /** In a ways game: the height of each reel in `reels`, and their product. */
  heights?: number[];
  ways?: number;
  /** In a lines game: the active lines. */
  lines?: number;
}

export type Win = WaysWin | LineWin | ScatterWin | ExpansionWin;

/** Collects one spin's wins with their working. `stored` is the stores before the spin. */
export function recordWins(
  windows: Windows,
  shown: Shown,
  isFree: boolean,
  stored: readonly number[],
): Recorder & { wins: Win[] } {
  const { tables } = windows;
  const { game } = tables;
  const wins: Win[] = [];
  const freeFactor = isFree ? game.freeSpins.factor : ONE;
  const payOf = (units: number): Amount => unitsToBets(tables, units).mul(freeFactor);
  const shownRate = (symbol: number, length: number): Amount =>
    game.mode === 'ways'
      ? unitsToBets(tables, rateOf(tables, symbol, length))
      : game.symbols[symbol]!.pays!.get(length)!;
  const base = (symbol: number, units: number, rowsOn: (window: number, reel: number) => number): WinBase => ({
    symbol: game.ids[symbol]!,
    pay: payOf(units),
    freeFactor,
    rows: Array.from(shown, (window, reel) => listBits(rowsOn(window, reel))),
  });

  return {
    wins,
    ways(symbol, length, units) {
      if (checkExact(game, units) === 0) return;
      const rate = rateOf(tables, symbol, length);
      wins.push({
        kind: 'ways',
        ...base(symbol, units, (window, reel) => (reel < length ? matchedRows(windows, window, symbol) : 0)),
        length,
        ...countWays(windows, shown, symbol, length),
        rate: shownRate(symbol, length),
        weight: units / rate,
        groups: groupByFactor(windows, shown, symbol, length)?.map((group) => ({
          ...group,
          pay: payOf(group.ways * group.factor * rate),
        })),
      });
    },
    line(line, symbol, length, units) {
      if (units === 0) return;
      wins.push({
        kind: 'line',
        ...base(symbol, units, (_, reel) => (reel < length ? tables.lineRows[line * shown.length + reel]! : 0)),
        line: line + 1,
        length,
        rate: shownRate(symbol, length),
        factor: weighPaths(windows, shown, symbol, length, line),
      });
    },
    scatter(symbol, count, units) {
      if (units === 0) return;
      wins.push({
        kind: 'scatter',
        ...base(symbol, units, (window) => realRows(windows, window, symbol)),
        count,
        rate: unitsToBets(tables, units),
      });
    },
    expansion(symbol, mask, paths, units) {
      if (units === 0) return;
      const reels = listBits(mask);
      const heights = reels.map((reel) => expandedHeight(tables, reel - 1, stored[reel - 1]!));
      wins.push({
        kind: 'expansion',
        ...base(symbol, units, (_, reel) => (mask & (1 << reel) ? (1 << game.heights[reel]!) - 1 : 0)),
        length: reels.length,
        reels,
        rate: shownRate(symbol, reels.length),
        ...(game.mode === 'ways' ? { heights, ways: paths } : { lines: paths }),
      });
    },
  };
}
