import { askAbout } from '../doubt.ts';
import { type Cell, type Grid, isBlank, isFilled } from '../grid.ts';
import { SHEET_LIMITS } from '../limits.ts';
import type { SheetOptions } from '../options.ts';
import { refuseSheet } from '../problem.ts';
import { isReelTotal, isTotal } from '../words.ts';
import { isRate, roughValue } from './rates.ts';

/** Rows with a symbol in the column `idAt`, and its figures in `columns`. */
interface Figures {
  header: Cell[];
  body: Grid;
  idAt: number;
  columns: number[];
}

/** Whether the row's figures add up, or average, those above it. A shown total may be rounded. */
function sumsUp(row: Cell[], above: Grid, { idAt, columns }: Figures): boolean {
  const divisor = /^(average|moyenne)/i.test(row[idAt]!.text) ? above.length : 1;
  return columns.every((at) => {
    const total = above.reduce((sum, cells) => sum + (roughValue(cells[at]!) || 0), 0) / divisor;
    return !isFilled(row[at]) || Math.abs(roughValue(row[at]!) - total) <= total / 200;
  });
}

/**
 * The rows without their totals. A symbol may be called Total, so a row is one only if it adds up.
 * A last one that is large enough but does not, and whatever lies apart below a total, are in doubt.
 */
export function withoutTotals(figures: Figures, options: SheetOptions): Grid {
  const { header, body, idAt, columns } = figures;
  const hasFigures = (row: Cell[]): boolean => columns.some((at) => roughValue(row[at]!) > 0);
  const cellsOf = (rows: Grid): Cell[] => rows.flatMap((row) => [idAt, ...columns].flatMap((at) => row[at] ?? []));
  const labels = body.map(
    (row) => isReelTotal(row[idAt]!.text) || row.slice(0, idAt).some(({ text }) => isTotal(text)),
  );
  if (!labels.includes(true)) return body;
  if (labels.filter(Boolean).length > SHEET_LIMITS.tables) refuseSheet({ code: 'too-many-tables' });

  const last = body.findLastIndex(hasFigures);
  const kept: Grid = [];
  let [groupStart, isClosed] = [0, false];
  for (const [index, row] of body.entries()) {
    const { text } = row[idAt]!;
    const endsGroup = index >= last || isBlank(body[index + 1]!);
    if (labels[index]) {
      const [all, group] = [kept.filter(hasFigures), kept.slice(groupStart).filter(hasFigures)];
      // Among the symbols, one that pays like the only one above it is no total.
      const isSum = [all, group].some((rows) => rows.length > Number(!endsGroup) && sumsUp(row, rows, figures));
      const hasRates = columns.some((at) => isFilled(row[at]) && isRate(row[at]!));
      if (!isReelTotal(text) || (hasRates ? isSum : isTotal(text))) {
        [groupStart, isClosed] = [kept.length, endsGroup];
        continue;
      }
      const isPassed = columns.some(
        (at) => isFilled(row[at]) && all.some((cells) => roughValue(cells[at]!) > roughValue(row[at]!)),
      );
      if (endsGroup && hasRates && all.length > 0 && !isPassed)
        askAbout(cellsOf([row]), cellsOf([header, ...kept]), options);
    }
    kept.push(row);
  }
  if (isClosed)
    askAbout(
      cellsOf(kept.slice(groupStart).filter(hasFigures)),
      cellsOf([header, ...kept.slice(0, groupStart)]),
      options,
    );
  return kept;
}
