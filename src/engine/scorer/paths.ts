import { LIMITS } from '../limits.ts';
import { ROW_COUNT, lowestBit } from './bits.ts';
import { type Shown, type Windows, factorAt, matchedRows, realRows } from './windows.ts';

/** In place of a line: paths may take any row. */
export const ANY_ROW = -1;

/** The rows open to a path on each reel. Shared, so that scoring allocates nothing. */
const open = new Uint16Array(LIMITS.reels);

/** Opens the rows that count as the symbol, or only those that do so as wilds; returns the number of paths. */
function openRows(
  windows: Windows,
  shown: Shown,
  symbol: number,
  length: number,
  line: number,
  wildsOnly: boolean,
): number {
  let paths = 1;
  for (let reel = 0; reel < length; reel++) {
    let rows = matchedRows(windows, shown[reel]!, symbol);
    if (line !== ANY_ROW) rows &= windows.tables.lineRows[line * shown.length + reel]!;
    if (wildsOnly) rows &= ~realRows(windows, shown[reel]!, symbol);
    open[reel] = rows;
    paths *= ROW_COUNT[rows]!;
  }
  return paths;
}

function sumOfFactors(windows: Windows, window: number, rows: number): number {
  let total = 0;
  for (let rest = rows; rest !== 0; rest &= rest - 1) total += factorAt(windows, window, lowestBit(rest));
  return total;
}

function weighByProduct(windows: Windows, shown: Shown, length: number): number {
  let weight = 1;
  for (let reel = 0; reel < length; reel++) weight *= sumOfFactors(windows, shown[reel]!, open[reel]!);
  return weight;
}

/** A path that meets no factor weighs 1; any other, the sum of the factors it meets. */
function weighBySum(windows: Windows, shown: Shown, length: number): number {
  let paths = 1;
  let plainPaths = 1;
  let factorsMet = 0;
  for (let reel = 0; reel < length; reel++) {
    const rows = open[reel]!;
    const boosted = rows & windows.boosted[shown[reel]!]!;
    factorsMet = factorsMet * ROW_COUNT[rows]! + paths * sumOfFactors(windows, shown[reel]!, boosted);
    plainPaths *= ROW_COUNT[rows & ~boosted]!;
    paths *= ROW_COUNT[rows]!;
  }
  return plainPaths + factorsMet;
}

/** The paths whose highest factor is f are those within f, less those within the level below. */
function weighByHighest(windows: Windows, shown: Shown, length: number): number {
  let weight = 0;
  let pathsBelow = 0;
  for (const level of windows.tables.factorLevels) {
    let pathsWithin = 1;
    for (let reel = 0; reel < length; reel++) {
      let count = 0;
      for (let rest = open[reel]!; rest !== 0; rest &= rest - 1) {
        if (factorAt(windows, shown[reel]!, lowestBit(rest)) <= level) count++;
      }
      pathsWithin *= count;
    }
    weight += level * (pathsWithin - pathsBelow);
    pathsBelow = pathsWithin;
  }
  return weight;
}

function weighOpenRows(windows: Windows, shown: Shown, length: number, paths: number): number {
  let boosted = 0;
  for (let reel = 0; reel < length; reel++) boosted |= open[reel]! & windows.boosted[shown[reel]!]!;
  if (paths === 0 || boosted === 0) return paths;
  const rule = windows.tables.rules.wildFactors;
  if (rule === 'product') return weighByProduct(windows, shown, length);
  return rule === 'sum' ? weighBySum(windows, shown, length) : weighByHighest(windows, shown, length);
}

/** The ways through the first `length` reels that pay for the symbol, and those left out for being wilds alone. */
export function countWays(
  windows: Windows,
  shown: Shown,
  symbol: number,
  length: number,
): { ways: number; unpaidWays: number } {
  if (length === 0) return { ways: 0, unpaidWays: 0 };
  const unpaidWays = windows.tables.rules.wildsAlone ? 0 : openRows(windows, shown, symbol, length, ANY_ROW, true);
  return { ways: openRows(windows, shown, symbol, length, ANY_ROW, false) - unpaidWays, unpaidWays };
}

/** The paying paths of a run, each counted as many times as its factor: all its ways, or the one on `line`. */
export function weighPaths(windows: Windows, shown: Shown, symbol: number, length: number, line: number): number {
  const paths = openRows(windows, shown, symbol, length, line, false);
  if (!windows.tables.ordinary[symbol]) return paths;
  const weight = weighOpenRows(windows, shown, length, paths);
  if (windows.tables.rules.wildsAlone) return weight;
  // Subtracting from a rounded weight would hide that it was rounded.
  if (weight > Number.MAX_SAFE_INTEGER) return Infinity;
  return weight - weighOpenRows(windows, shown, length, openRows(windows, shown, symbol, length, line, true));
}

/** `weighPaths` for a line known to hold the run, with a short cut for the usual one that meets no factor. */
export function weighLine(windows: Windows, shown: Shown, symbol: number, length: number, line: number): number {
  const { lineRows, reelCount, rules } = windows.tables;
  let real = 0;
  let boosted = 0;
  for (let reel = 0; reel < length; reel++) {
    const row = lineRows[line * reelCount + reel]!;
    real |= row & realRows(windows, shown[reel]!, symbol);
    boosted |= row & windows.boosted[shown[reel]!]!;
  }
  if (boosted !== 0) return weighPaths(windows, shown, symbol, length, line);
  return real !== 0 || rules.wildsAlone ? 1 : 0;
}
