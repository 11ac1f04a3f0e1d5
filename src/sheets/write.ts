import type { DecimalMark } from './options.ts';

/** Text is always written as text, whatever it looks like. Give a figure as a number. */
export type TableCell = string | number | undefined;

export interface NamedTable {
  name: string;
  rows: TableCell[][];
}

/** What a spreadsheet would run as a formula, even after spaces. */
const FORMULA = /^\s*[-=+@＝＋－＠]|^[\t\r]/;
/** What the importer would skip. */
const COMMENT = /^(#.*[\s#]|\/\/)/;

/** With a mark, so that Excel reads it as UTF-8. A decimal comma goes with semicolons, as in French spreadsheets. */
export async function writeCsv(rows: TableCell[][], decimal: DecimalMark = 'point'): Promise<string> {
  const { default: Papa } = await import('papaparse');
  const write = (cell: TableCell = ''): string => {
    if (typeof cell === 'number') return decimal === 'comma' ? String(cell).replace('.', ',') : String(cell);
    return FORMULA.test(cell) || COMMENT.test(cell) ? `'${cell}` : cell;
  };
  // Whichever delimiter the spreadsheet expects, it must not find a new cell inside a name.
  const quotes = (text: string): boolean => /[;\t]|,\D/.test(text);
  const table = Papa.unparse(
    rows.map((row) => Array.from(row, write)),
    { delimiter: decimal === 'comma' ? ';' : ',', quotes },
  );
  return `\ufeff${table}\r\n`;
}

const LONGEST_SHEET_NAME = 31;

/** Excel refuses a workbook whose sheet names are long, repeated, reserved, or hold certain signs. */
function sheetNames(tables: NamedTable[]): string[] {
  const taken = new Set(['history']);
  return tables.map(({ name }, index) => {
    const safe = name
      .replace(/[\p{Cc}[\]:*?/\\'"<>&]/gu, ' ')
      .trim()
      .slice(0, LONGEST_SHEET_NAME);
    const unique =
      safe && !taken.has(safe.toLowerCase()) ? safe : `${safe.slice(0, LONGEST_SHEET_NAME - 4)} ${index + 1}`.trim();
    taken.add(unique.toLowerCase());
    return unique;
  });
}

/** A workbook with one sheet for each table. */
export async function writeXlsx(tables: NamedTable[]): Promise<Blob> {
  const { packWorkbook } = await import('./pack-workbook.ts');
  const names = sheetNames(tables);
  return packWorkbook(tables.map(({ rows }, index) => ({ name: names[index]!, rows })));
}
