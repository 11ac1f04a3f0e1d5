import { type Cell, filled, tally, transposed, toGrid } from '../grid.ts';
import type { SheetCause } from '../problem.ts';
import { speaksOfCounts, speaksOfLines } from '../words.ts';

// A game's other tables have a column for each reel too, and look just like strips of numbered symbols.

const USUAL_MOST_ROWS = 5;

const isNumber = ({ text }: Cell): boolean => /^(-?\d+([.,]\d+)?|-)$/.test(text);

/** The first paylines of a game are straight, each on its own row. */
function opensStraight(lines: Cell[][]): boolean {
  const first = lines.slice(0, 2).map(filled);
  return first.every((line) => line.length > 2 && tally(line).size === 1) && tally(first.flat()).size === 2;
}

/** What these reels more likely are, going by their numbers and by what the file calls them. */
export function lookalike(reels: Cell[][], title: string): SheetCause | undefined {
  const columns = reels.map(filled).filter(({ length }) => length > 0);
  const numeric = columns.filter((cells) => cells.every(isNumber));
  if (numeric.length === 0) return undefined;
  if (numeric.length < columns.length) {
    const isNames = (cells: Cell[]): boolean => cells.length > 2 && !cells.some(isNumber);
    const areApart = columns.every(
      (cells) => (numeric.includes(cells) && cells.length > 2 && tally(cells).size > 1) || isNames(cells),
    );
    return areApart ? { code: 'counts-not-strips' } : undefined;
  }
  if (speaksOfCounts(title)) return { code: 'counts-not-strips' };

  // The rows of a screen are few, and numbered without a break.
  const rows = [...tally(numeric.flat()).keys()].map(Number).sort((a, b) => a - b);
  if (rows.length > USUAL_MOST_ROWS || !rows.every((row, index) => row === Number(rows[0] === 1) + index))
    return undefined;
  const areLines = speaksOfLines(title) || [numeric, transposed(toGrid(numeric))].some(opensStraight);
  return areLines ? { code: 'lines-not-strips' } : undefined;
}
