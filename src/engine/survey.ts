import type { Screen } from './files.ts';
import { type Game, readScreen } from './game.ts';
import { WORD_BITS, listBits } from './scorer/bits.ts';
import { tablesOf } from './scorer/cached-tables.ts';
import { reelsHolding } from './scorer/expansion.ts';
import { linesMatching } from './scorer/lines.ts';
import { countWays } from './scorer/paths.ts';
import { type Shown, type Windows, matchedRows, realRows, runLength, summariseScreen } from './scorer/windows.ts';

/** How one symbol lies on a screen, whether or not it wins. Reels and rows are numbered from 1. */
export interface Run {
  symbol: string;
  /** For every reel, past the run too: the rows that count as the symbol, and those that show it. */
  rows: number[][];
  realRows: number[][];
  counts: number[];
  length: number;
  /** Ways through the run that the rules allow, and those they leave out for being wilds alone. */
  ways: number;
  unpaidWays: number;
  /** The reels that would count towards its expansion. */
  reelsHolding: number[];
}

/** The longest run of a symbol that shows on a line at least once. */
export interface LineRun {
  line: number;
  symbol: string;
  length: number;
}

function summariseUnweighted(game: Game, screen: Screen): [Windows, Shown] {
  // Factors change what a run pays, never where it lies, so any rule for them will do.
  const { wildFactors } = game.rules;
  const tables = tablesOf(game, { ...game.rules, wildFactors: wildFactors === 'unknown' ? 'sum' : wildFactors });
  return summariseScreen(tables, readScreen(game, screen));
}

/** The run of every symbol that has `pays`, in the game's order. */
export function surveyRuns(game: Game, screen: Screen): Run[] {
  const [windows, shown] = summariseUnweighted(game, screen);
  return game.symbols.flatMap(({ id, pays }, symbol) => {
    if (!pays) return [];
    const rows = Array.from(shown, (window) => listBits(matchedRows(windows, window, symbol)));
    const length = runLength(windows, shown, symbol);
    return {
      symbol: id,
      rows,
      realRows: Array.from(shown, (window) => listBits(realRows(windows, window, symbol))),
      counts: rows.map((matches) => matches.length),
      length,
      ...countWays(windows, shown, symbol, length),
      reelsHolding: listBits(reelsHolding(windows, shown, symbol)),
    };
  });
}

export function surveyRun(game: Game, screen: Screen, symbol: string): Run {
  return surveyRuns(game, screen).find((run) => run.symbol === symbol)!;
}

/** What starts on each line of a lines game, active or not. */
export function surveyLines(game: Game, screen: Screen): LineRun[] {
  const [windows, shown] = summariseUnweighted(game, screen);
  return game.lines.flatMap((rows, line) => {
    const isOnLine = (symbol: number, reel: number): boolean =>
      (linesMatching(windows, shown, symbol, reel, Math.floor(line / WORD_BITS)) & (1 << (line % WORD_BITS))) !== 0;
    const runs = game.ids.flatMap((id, symbol) => {
      let length = 0;
      while (isOnLine(symbol, length)) length++;
      const shows = rows.slice(0, length).some((row, reel) => screen[reel]![row - 1] === id);
      return shows ? { line: line + 1, symbol: id, length } : [];
    });
    return runs.sort((a, b) => b.length - a.length).slice(0, 1);
  });
}

/** How many ways a screen of these heights has room for. */
export function possibleWays(heights: readonly number[]): number {
  return heights.reduce((ways, height) => ways * height, 1);
}

/**
 * Way number `index` (from 0) through the given rows of each reel, with the last reel changing fastest.
 * With `isWild`, ways made of wilds alone are passed over.
 */
export function nthWay(
  rows: readonly (readonly number[])[],
  index: number,
  isWild: (reel: number, row: number) => boolean = () => false,
): number[] {
  const counts = rows.map((choices) => choices.length);
  const wildCounts = rows.map((choices, reel) => choices.filter((row) => isWild(reel + 1, row)).length);
  let rest = index;
  let wildsSoFar = true;
  return rows.map((choices, reel) =>
    choices.find((row) => {
      const allWild = wildsSoFar && isWild(reel + 1, row);
      const through = possibleWays(counts.slice(reel + 1)) - (allWild ? possibleWays(wildCounts.slice(reel + 1)) : 0);
      const isOnWay = rest < through;
      if (isOnWay) wildsSoFar = allWild;
      else rest -= through;
      return isOnWay;
    })!,
  );
}
