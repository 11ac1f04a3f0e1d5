import { type Cell, type Grid, isBlank } from './grid.ts';

const MOST_ROWS_ABOVE = 30;

/**
 * A table with one fact a row, as databases export them: its header, the rows below, and the column that each test finds.
 * The first of those is often written once for a run of rows, so it is filled downwards.
 */
export function longTable(
  grid: Grid,
  tests: ((text: string) => boolean)[],
): { header: Cell[]; rows: Grid; columns: number[] } | undefined {
  for (const [index, header] of grid.slice(0, MOST_ROWS_ABOVE).entries()) {
    const columns = tests.map((test) => header.findIndex(({ text }) => test(text)));
    if (columns.includes(-1) || new Set(columns).size < columns.length) continue;
    const rows = grid.slice(index + 1).filter((row) => !isBlank(columns.slice(1).map((at) => row[at]!)));
    let above: Cell | undefined;
    const filledDown = rows.map((row) => {
      const cell = row[columns[0]!]!;
      above = cell.text ? cell : above;
      return row.with(columns[0]!, above ?? cell);
    });
    return { header, rows: filledDown, columns };
  }
  return undefined;
}
