import type { Amount } from '../../engine/amount.ts';
import { ROW_COUNT, listBits, lowestBit } from '../../engine/bits.ts';
import type { Game } from '../../engine/game.ts';
import { refuse } from '../../engine/problem.ts';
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
export function joiningRows(windows: Windows, window: number, special: number): number {
  return windows.tables.settings.wildsExpand
    ? matchedRows(windows, window, special)
    : realRows(windows, window, special);
}

/** The reels that count towards the special symbol's expansion, as a mask. */
export function reelsHolding(windows: Windows, shown: Shown, special: number): number {
  let real = 0;
  let reels = 0;
  for (let reel = 0; reel < shown.length; reel++) {
    real |= realRows(windows, shown[reel]!, special);
    if (joiningRows(windows, shown[reel]!, special) !== 0) reels |= 1 << reel;
  }
  return real === 0 ? 0 : reels;
}

export function expandedHeight({ heights, expansion }: Game, reel: number, stored = 0): number {
  return Math.min(expansion?.growsTo ?? heights[reel]!, heights[reel]! + stored);
}

/** The ways through the expanded reels, or the active lines. */
function pathsThrough({ game, lineRows }: Tables, reels: number, stored?: readonly number[]): number {
  if (game.mode === 'lines') return lineRows.length;
  let ways = 1;
  for (let rest = reels; rest !== 0; rest &= rest - 1)
    ways *= expandedHeight(game, lowestBit(rest), stored?.[lowestBit(rest)]);
  return ways;
}

/** The units that a mask of reels pays by expanding. */
export function expansionPay(tables: Tables, special: number, reels: number, stored?: readonly number[]): number {
  const rate = rateOf(tables, special, ROW_COUNT[reels]!);
  return rate && rate * pathsThrough(tables, reels, stored);
}

function logExpansion(log: WinLog, tables: Tables, special: number, mask: number, stored?: readonly number[]): void {
  const { game } = tables;
  const reels = listBits(mask);
  const { length } = reels;
  const paths = pathsThrough(tables, mask, stored);
  const heights = reels.map((reel) => expandedHeight(game, reel - 1, stored?.[reel - 1]));
  log.wins.push({
    kind: 'expansion',
    ...log.describe(special, expansionPay(tables, special, mask, stored), (reel) =>
      mask & (1 << reel) ? (1 << game.heights[reel]!) - 1 : 0,
    ),
    length,
    reels,
    ...(game.mode === 'lines'
      ? { rate: game.symbols[special]!.pays!.get(length)!, lines: paths }
      : { rate: unitsToBets(tables, rateOf(tables, special, length)), heights, ways: paths }),
  });
}

function storeCopies({ heights }: Game, reels: number, stored?: readonly number[]): number[] {
  return heights.map((_, reel) => (stored?.[reel] ?? 0) + ((reels >> reel) & 1));
}

export const scoreExpansion: Score = (windows, shown, state, log) => {
  const { tables } = windows;
  const { special = refuse({ code: 'special-needed' }, ['special']), stored } = state.bonus;
  const reels = reelsHolding(windows, shown, special);
  const units = expansionPay(tables, special, reels, stored);
  if (units === 0) return 0;
  if (log) logExpansion(log, tables, special, reels, stored);
  if (tables.game.expansion!.growsTo) state.bonus = { ...state.bonus, stored: storeCopies(tables.game, reels, stored) };
  return units;
};
