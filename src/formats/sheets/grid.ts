import { SHEET_LIMITS } from './limits.ts';
import { refuseSheet } from './problem.ts';
import { isHeadingWord } from './words.ts';

/** A cell carries its place in the file, so that a grid can be cut and turned freely. */
export interface Cell {
  text: string;
  row?: number;
  column?: number;
  /** The file holds a number, not text: its decimal mark is a point for certain. */
  isNumber?: boolean;
}

/** Rows of equal length. */
export type Grid = Cell[][];

export interface Table {
  title: string;
  /** Without the comments. */
  grid: Grid;
  /** Every row of a file that has rows, to tell afterwards which were skipped. */
  written: Cell[][];
}

export const isFilled = (cell: Cell | undefined): boolean => Boolean(cell?.text);
export const filled = (cells: readonly Cell[]): Cell[] => cells.filter(isFilled);
export const isBlank = (cells: readonly Cell[]): boolean => !cells.some(isFilled);
export const columnOf = (grid: Grid, at: number): Cell[] => grid.map((row) => row[at] ?? { text: '' });
export const transposed = (grid: Grid): Grid => (grid[0] ?? []).map((_, at) => columnOf(grid, at));

/** How often each text occurs. */
export function tally(cells: readonly Cell[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { text } of cells) if (text) counts.set(text, (counts.get(text) ?? 0) + 1);
  return counts;
}

/** Drops what no one can see, and the marks by which spreadsheets and scripts keep a value as text. */
export function cleaned(text: string): string {
  if (/^\w*$/.test(text)) return text;
  return text
    .normalize('NFC')
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]|\0/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^="([^"]*)"$|^'([^']*)'$|^“([^”]*)”$|^'(?=[-=+@]|\d+$)/, '$1$2$3');
}

/** What a spreadsheet shows for a formula that failed, such as `#REF!` or `#N/A`. */
export const isError = (text: string): boolean => /^#(N\/A|[A-Z/0]+[!?])$/.test(text);

const COMMENT_MARK = /^(#|\/\/)\s*/;

/** A comment gives no row, but some tools write the headings as one, and `#` alone heads a count. */
function uncommented(row: Cell[]): Cell[][] {
  const first = row.find(isFilled);
  if (!first || !COMMENT_MARK.test(first.text) || isError(first.text)) return [row];
  const text = first.text.replace(COMMENT_MARK, '');
  if (filled(row).length < 2) return [];
  if (/^#\d*$/.test(first.text)) return [row];
  return isHeadingWord(text) ? [row.map((cell) => (cell === first ? { ...cell, text } : cell))] : [];
}

export function checkSize(cells: number, limit: number = SHEET_LIMITS.cells): void {
  if (cells > limit) refuseSheet({ code: 'too-many-cells', limit });
}

export function toGrid(rows: Cell[][]): Grid {
  const width = rows.reduce((widest, row) => Math.max(widest, row.findLastIndex(isFilled) + 1), 0);
  checkSize(width * rows.length);
  return rows.map((row) =>
    Array.from(
      { length: width },
      (_, at) => row[at] ?? { text: '', row: row[0]?.row, column: row[0]?.column && at + 1 },
    ),
  );
}

/** A value of a file with rows: text, or a number as a workbook holds it. */
export type Value = string | number;

/** Spreadsheets keep 15 digits; the rest of a computed number is binary noise. */
const shownNumber = (value: number): string => String(Number(value.toPrecision(15)));

export function toTable(rows: Value[][], title = '', firstRow = 1): Table {
  const kept = rows.slice(0, rows.findLastIndex((row) => row.some((value) => value !== '')) + 1);
  const widths = kept.map((row) => Math.max(1, row.findLastIndex((value) => value !== '') + 1));
  checkSize(widths.reduce((cells, width) => cells + width, 0));
  const written = kept.map((values, index) =>
    Array.from({ length: widths[index]! }, (_, at): Cell => {
      const value = values[at] ?? '';
      const isNumber = typeof value === 'number';
      return { text: isNumber ? shownNumber(value) : cleaned(value), row: firstRow + index, column: at + 1, isNumber };
    }),
  );
  return { title, grid: toGrid(written.flatMap(uncommented)), written };
}
