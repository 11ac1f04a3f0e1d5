import { writeXlsx } from 'hucre/xlsx';

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** The text format keeps a name from becoming a formula or a date when its cell is edited. */
const AS_TEXT = { style: { numFmt: '@' } };

/** In a module of its own, so that the library's writer loads on demand and its readers not at all. */
export async function packWorkbook(tables: { name: string; rows: (string | number | undefined)[][] }[]): Promise<Blob> {
  const sheets = tables.map(({ name, rows }) => ({
    name,
    rows: rows.map((row) => Array.from(row, (value) => value ?? null)),
    cells: new Map(
      rows.flatMap((row, index) =>
        row.flatMap((value, at) => (typeof value === 'string' ? [[`${index},${at}`, AS_TEXT] as const] : [])),
      ),
    ),
  }));
  return new Blob([(await writeXlsx({ sheets })) as Uint8Array<ArrayBuffer>], { type: XLSX });
}
