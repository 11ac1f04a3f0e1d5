import { Unzip, UnzipInflate, strFromU8, strToU8, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { Refusal } from '../../engine/problem.ts';
import { type Cell, type Value, isBlank, toRows } from '../grid.ts';
import { SHEET_LIMITS } from '../limits.ts';
import { refuseSheet } from '../problem.ts';
import { withMergesFilled } from './merges.ts';
import { type Survey, surveySheets } from './survey.ts';

/** Deflate packs at most a thousand to one, so no step unpacks much past the limit. */
const STEP_BYTES = 4096;

/** Counts what really comes out: the sizes that an archive declares may be false. */
function unpack(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let size = 0;
  const archive = new Unzip((file) => {
    if (!/^xl\/.*\.(xml|rels)$/.test(file.name)) return;
    const decoder = new TextDecoder();
    let xml = '';
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      if ((size += chunk.length) > SHEET_LIMITS.unpackedBytes) refuseSheet({ code: 'unpacks-too-large' });
      xml += decoder.decode(chunk, { stream: true });
      if (isLast) parts.set(file.name, xml);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  }
  return parts;
}

function toValue(value: unknown): Value {
  if (value instanceof Date) return '#DATE!';
  return typeof value === 'number' ? value : String(value ?? '');
}

const dense = (rows: Value[][]): Value[][] => Array.from(rows, (row = []) => Array.from(row, (value = '') => value));

function rowsOf(data: unknown[][], { faults, merges }: Survey): Cell[][] {
  const values = data.map((row) => row.map(toValue));
  for (const { row, column, text } of faults) (values[row - 1] ??= [])[column - 1] = text;
  const rows = toRows(dense(withMergesFilled(dense(values), merges)));
  // A workbook has no comment lines, other than a remark alone on its row.
  return rows.map((row) => (row.length > 1 ? row.map((cell) => ({ ...cell, isMarked: true })) : row));
}

/** Every sheet that holds anything. */
export async function readWorkbook(bytes: Uint8Array): Promise<{ title: string; rows: Cell[][] }[]> {
  try {
    const parts = unpack(bytes);
    if (!parts.has('xl/workbook.xml'))
      refuseSheet({ code: strFromU8(bytes, true).includes('xl/work') ? 'bad-workbook' : 'other-format' });
    const surveys = surveySheets(parts);
    // The reader gets only what was measured.
    const files = Object.fromEntries([...parts].map(([name, xml]) => [name, strToU8(xml)]));
    const sheets = await readXlsxFile(zipSync(files, { level: 0 }).buffer as ArrayBuffer);
    return sheets
      .map(({ sheet, data }) => ({ title: sheet, rows: rowsOf(data, surveys.get(sheet)!) }))
      .filter(({ rows }) => !rows.every(isBlank));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuseSheet({ code: 'bad-workbook' });
  }
}
