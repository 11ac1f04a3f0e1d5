import { LIMITS } from '../../../engine/limits.ts';
import { type Result, attempt } from '../../../engine/problem.ts';
import { cleaned } from '../grid.ts';
import type { SheetOptions } from '../options.ts';
import { type SheetProblem, refuseSheet } from '../problem.ts';
import { readRates } from './rates.ts';

const ONE_RATE = /^[x×]? ?(\d+|\d{1,3}([ .,'’]\d{3})+)?([.,/]\d+)? ?[x×]?$|^[-–—]$/i;

/** Spreadsheets put tabs between cells. A comma or a space parts them only where it cannot be within a number. */
function separatorOf(lines: string[]): string | RegExp {
  const text = lines.join('\n');
  const sure = ['\t', ';', '|'].find((mark) => text.includes(mark));
  if (sure || lines.every((line) => ONE_RATE.test(cleaned(line)))) return sure ?? '\t';
  if (text.includes(', ')) return ', ';
  return /\S +\S/.test(text) ? /(?<=\S) +(?=\S)/ : ',';
}

/** Cells copied from a spreadsheet, with no headings: rows of exact rates, in which a dash or an empty cell is `0`. */
export function parseRateBlock(
  text: string,
  { decimal }: Pick<SheetOptions, 'decimal'> = {},
): Result<string[][], SheetProblem> {
  return attempt(() => {
    if (text.length > LIMITS.fileBytes) refuseSheet({ code: 'file-too-large' });
    const lines = text.replace(/\r\n?/g, '\n').split('\n', LIMITS.symbols + 2);
    while (lines.at(-1) === '') lines.pop();
    if (lines.length === 0) refuseSheet({ code: 'empty-sheet' });
    if (lines.length > LIMITS.symbols)
      refuseSheet({ code: 'bad-count', counted: 'symbols', min: 1, max: LIMITS.symbols });

    const separator = separatorOf(lines);
    const rows = lines.map((line) => line.replace(/^ *\||\| *$/g, '').split(separator, LIMITS.reels + 1));
    if (rows.some(({ length }) => length > LIMITS.reels))
      refuseSheet({ code: 'bad-length', text: String(LIMITS.reels + 1) });
    const cells = rows.flatMap((row, index) =>
      row.map((cell, at) => ({ text: cleaned(cell), row: index + 1, column: at + 1 })),
    );
    const { rates } = readRates(cells, decimal);
    return rows.map(({ length }) => rates.splice(0, length));
  });
}
