import { Unzip, UnzipInflate, strFromU8, strToU8, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { Refusal } from '../../../engine/problem.ts';
import { type Table, type Value, checkSize, toTable } from '../grid.ts';
import { SHEET_LIMITS } from '../limits.ts';
import { refuseSheet } from '../problem.ts';

/** Deflate packs at most a thousand to one, so no step unpacks much past the limit. */
const STEP_BYTES = 4096;
const ROWS_IN_A_SHEET = 1 << 20;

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

const CELL_OR_ROW = /<(?:\w+:)?(c|row)\s([^<>]*)>/g;

/** The reader fills every sheet out to its farthest cell, and one stray cell can make that billions. */
function checkExtent(parts: Iterable<string>): void {
  let cells = 0;
  let rows = 0;
  for (const xml of parts) {
    let [height, width, lastRow] = [0, 0, 0];
    for (const [, tag, attributes] of xml.matchAll(CELL_OR_ROW)) {
      const address = /(?:^|\s)r\s*=\s*["']([^"']*)/.exec(attributes!)?.[1] ?? '0';
      const [, letters, digits] = /^([A-Z]*)(\d+)$/.exec(address) ?? refuseSheet({ code: 'bad-workbook' });
      lastRow = Math.max(lastRow, Number(digits));
      if (tag === 'row' || attributes!.endsWith('/')) continue;
      height = Math.max(height, Number(digits));
      width = Math.max(
        width,
        [...letters!].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0),
      );
      checkSize(cells + height * width);
    }
    cells += height * width;
    checkSize((rows += lastRow), 2 * ROWS_IN_A_SHEET);
  }
}

const UNCOMPUTED = /<c ([^<>]*)><f(?: [^<>]*)?(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g;

/** The reader gives an error, or a formula that was never computed, as an empty cell: a rate of 0, or padding. */
function withFaultsShown(xml: string): string {
  return xml
    .replace(/(<(?:\w+:)?c [^<>]*\bt=)"e"/g, '$1"str"')
    .replace(UNCOMPUTED, (cell, attributes: string) =>
      attributes.includes('t="str"') && cell.includes('<v')
        ? cell
        : `<c ${attributes.replace(/\bt="\w+"/, '')} t="str"><v>#FORMULA!</v></c>`,
    );
}

function toValue(value: unknown): Value {
  if (value instanceof Date) return '#DATE!';
  return typeof value === 'number' ? value : String(value ?? '');
}

/** Every sheet that holds anything. */
export async function readWorkbook(bytes: Uint8Array): Promise<Table[]> {
  try {
    const parts = unpack(bytes);
    if (!parts.has('xl/workbook.xml'))
      refuseSheet({ code: strFromU8(bytes, true).includes('xl/work') ? 'bad-workbook' : 'other-format' });
    checkExtent(parts.values());
    const files = Object.fromEntries([...parts].map(([name, xml]) => [name, strToU8(withFaultsShown(xml))]));
    const sheets = await readXlsxFile(zipSync(files, { level: 0 }).buffer as ArrayBuffer);
    return sheets
      .map(({ sheet, data }) =>
        toTable(
          data.map((row) => row.map(toValue)),
          sheet,
        ),
      )
      .filter(({ grid }) => grid.length > 0);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuseSheet({ code: 'bad-workbook' });
  }
}
