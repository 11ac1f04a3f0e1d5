import { LIMITS } from '../../../engine/limits.ts';
import { type Cell, filled, isWhole, tally, transposed, toGrid } from '../grid.ts';
import type { SheetCause } from '../problem.ts';
import { speaksOfCounts, speaksOfLines } from '../words.ts';

// A game's other tables have a column for each reel too, and look just like strips of numbered symbols.

const isNumber = ({ text }: Cell): boolean => /^(-?\d+([.,]\d+)?|-)$/.test(text);

/** The first paylines of a game are straight, each on its own row. */
function opensStraight(lines: Cell[][], least: number): boolean {
  const first = lines.slice(0, least).map(filled);
  const areStraight = first.every((line) => line.length > 2 && tally(line).size === 1);
  return areStraight && tally(first.flat()).size === least;
}

/** What these reels more likely are, going by their numbers and by what the file calls them. */
export function lookalike(reels: Cell[][], title: string): SheetCause | undefined {
  const columns = reels.map(filled).filter(({ length }) => length > 0);
  const numeric = columns.filter((cells) => cells.every(isNumber));
  if (numeric.length === 0) return undefined;
  if (numeric.length < columns.length) {
    const isNames = (cells: Cell[]): boolean => cells.length > 2 && !cells.some(isNumber);
    const areApart = columns.every((cells) => (numeric.includes(cells) && cells.length > 2) || isNames(cells));
    return areApart ? { code: 'counts-not-strips' } : undefined;
  }
  if (speaksOfCounts(title)) return { code: 'counts-not-strips' };

  const cells = numeric.flat();
  if (!cells.every((cell) => isWhole(cell) && Number(cell.text) <= LIMITS.height)) return undefined;
  const areLines = [numeric, transposed(toGrid(numeric))].some(
    (lines) => opensStraight(lines, 2) || (speaksOfLines(title) && opensStraight(lines, 1)),
  );
  return areLines ? { code: 'lines-not-strips' } : undefined;
}
