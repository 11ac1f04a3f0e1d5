import type { Amount } from '../../engine/amount.ts';
import { ROW_COUNT, listBits, lowestBit } from '../../engine/bits.ts';
import type { Game } from '../../engine/game.ts';
import { refuse } from '../../engine/problem.ts';
import type { RoundState } from '../../engine/round-state.ts';
import type { Score } from '../../engine/rule.ts';
import { type Tables, unitsToBets } from '../../engine/tables.ts';
import { type Shown, type Windows, matchedRows, realRows } from '../../engine/windows.ts';
import type { WinBase, WinLog } from '../../engine/wins.ts';
import { rateOf } from '../runs/run.ts';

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

/** The rows through which a reel joins the expansion, provided that some reel shows the special symbol itself. */
export function joiningRows({ landed, tables }: Windows, window: number, special: number): number {
  return tables.settings.wildsExpand ? matchedRows(landed, window, special) : realRows(landed, window, special);
}

/** The reels that count towards the special symbol's expansion, as a mask. */
export function reelsHolding(windows: Windows, shown: Shown, special: number): number {
  let real = 0;
  let reels = 0;
  for (let reel = 0; reel < shown.length; reel++) {
    real |= realRows(windows.landed, shown[reel]!, special);
    if (joiningRows(windows, shown[reel]!, special) !== 0) reels |= 1 << reel;
  }
  return real === 0 ? 0 : reels;
}

export function expandedHeight(
  { heights, expansion }: Game,
  reel: number,
  stored = 0,
  landed = heights[reel]!,
): number {
  return Math.min(expansion?.growsTo ?? landed, landed + stored);
}

/** The reels that expand, as a mask, with each reel's height as it landed and its store. */
export interface Columns {
  reels: number;
  heights: readonly number[];
  stored?: readonly number[];
}

/** The ways through the expanded reels, or the active lines. */
export function pathsThrough({ game, lineRows }: Tables, { reels, heights, stored }: Columns): number {
  if (game.mode === 'lines') return lineRows.length;
  let ways = 1;
  for (let rest = reels; rest !== 0; rest &= rest - 1) {
    const reel = lowestBit(rest);
    ways *= expandedHeight(game, reel, stored?.[reel], heights[reel]);
  }
  return ways;
}

export function expansionPay(tables: Tables, special: number, columns: Columns): number {
  const rate = rateOf(tables, special, ROW_COUNT[columns.reels]!);
  return rate && rate * pathsThrough(tables, columns);
}

function listExpansion(log: WinLog, tables: Tables, special: number, columns: Columns): void {
  const { game } = tables;
  const reels = listBits(columns.reels);
  const { length } = reels;
  const paths = pathsThrough(tables, columns);
  const heights = reels.map((reel) =>
    expandedHeight(game, reel - 1, columns.stored?.[reel - 1], columns.heights[reel - 1]),
  );
  log.wins!.push({
    kind: 'expansion',
    ...log.describe(special, expansionPay(tables, special, columns), (reel) =>
      reels.includes(reel + 1) ? (1 << columns.heights[reel]!) - 1 : 0,
    ),
    length,
    reels,
    ...(game.mode === 'lines'
      ? { rate: game.symbols[special]!.pays!.get(length)!, lines: paths }
      : { rate: unitsToBets(tables, rateOf(tables, special, length)), heights, ways: paths }),
  });
}

function expand(windows: Windows, shown: Shown, reels: number, state: RoundState, log?: WinLog): number {
  const { tables } = windows;
  const { special, stored } = state.bonus;
  const [heights, after] = [new Array<number>(shown.length), new Array<number>(shown.length)];
  for (let reel = 0; reel < shown.length; reel++) {
    heights[reel] = windows.heights[shown[reel]!]!;
    after[reel] = (stored?.[reel] ?? 0) + ((reels >> reel) & 1);
  }
  const columns = { reels, heights, stored };
  if (log?.wins) listExpansion(log, tables, special!, columns);
  if (tables.game.expansion!.growsTo) state.bonus = { ...state.bonus, stored: after };
  return expansionPay(tables, special!, columns);
}

export const scoreExpansion: Score = (windows, shown, state, log) => {
  const { special = refuse({ code: 'special-needed' }, ['special']) } = state.bonus;
  const reels = reelsHolding(windows, shown, special);
  return rateOf(windows.tables, special, ROW_COUNT[reels]!) && expand(windows, shown, reels, state, log);
};
