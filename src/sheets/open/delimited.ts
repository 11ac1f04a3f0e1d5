import { type Cell, checkSize, toRows } from '../grid.ts';
import { SHEET_LIMITS } from '../limits.ts';
import { DELIMITERS, type Delimiter } from '../options.ts';
import { refuseSheet } from '../problem.ts';
import { reelLabel } from '../words.ts';

const LINES_SAMPLED = 200;
const EXCEL_HINT = /^"?sep=(.)"?[,;\t]*$/im;
const LABEL_AND_COLON = /^ *([^\n,;\t|:="]{2,30})[:=][ \t]*(?=[^\s,;|])/gm;
const NAMES = Object.keys(DELIMITERS) as Delimiter[];

/** Whether the delimiter cuts the line into cells. In `A,\tB` it is the comma that does. */
function cuts(line: string, name: Delimiter): boolean {
  const cells = line.split(DELIMITERS[name]).filter((cell) => cell.trim() !== '');
  return cells.length > 1 && !/[,;]$/.test(cells[0]!);
}

/** Spaces leave no trace of an empty cell, so they part cells only where none can be missing. */
function isSpaced(lines: string[]): boolean {
  const rows = lines.map((line) => line.trim().split(/ +/));
  const isLabelled = lines.every((line) => reelLabel(/^ *\D+\d+/.exec(line)?.[0] ?? ''));
  const first = rows.findIndex(({ length }) => length === rows.at(-1)!.length);
  return (
    isLabelled ||
    (first < rows.length - 1 && first < 3 && rows.slice(first).every(({ length }) => length === rows[first]!.length))
  );
}

/**
 * Commas also serve as decimal marks and in prose, so any other delimiter that cuts most lines comes first.
 * Papa Parse's own guess wants rows of equal length, which titles and uneven reels defeat.
 */
function detect(text: string): Delimiter {
  const lines = text
    .slice(0, SHEET_LIMITS.cells)
    .replace(/"[^"\n]*"/g, 'quoted')
    .split('\n')
    .filter((line) => /[^\s,;|]/.test(line) && !/^\s*(# |\/\/)/.test(line));
  const marks = NAMES.filter((name) => name !== 'space');
  const scores = marks.map((name) => lines.slice(0, LINES_SAMPLED).filter((line) => cuts(line, name)).length);
  const best = Math.max(...scores);
  if (best === 0 && lines.length > 1 && isSpaced(lines)) return 'space';
  return best === 0 ? 'comma' : marks[scores.findIndex((score) => score >= 0.6 * best)]!;
}

/** What people type by hand around their cells, put as a CSV parser expects it. */
function tidied(text: string, name: Delimiter): string {
  const mark = DELIMITERS[name];
  const parted = text.replace(LABEL_AND_COLON, (all, label: string) => (reelLabel(label) ? label + mark : all));
  if (name === 'space')
    return parted
      .replace(/[ \t]+/g, ' ')
      .replace(/^ /gm, '')
      .replace(/(#|\/\/) .*/g, (comment) => comment.replaceAll(' ', '\u00a0'))
      .replace(/\b(reel|rouleau) (?=\d)/gi, '$1\u00a0');
  return parted
    .replace(new RegExp(`(^|[${mark}]) +"`, 'gm'), '$1"')
    .replace(/^ *(#|\/\/) .*/gm, (comment) => comment.replaceAll('"', ''));
}

export async function readDelimited(
  source: string,
  given?: Delimiter,
): Promise<{ delimiter: Delimiter; rows: Cell[][] }> {
  const { default: Papa } = await import('papaparse');
  const hint = EXCEL_HINT.exec(source.slice(0, 20))?.[1];
  const text = hint ? source.replace(EXCEL_HINT, '# sep') : source;
  const delimiter = given ?? NAMES.find((name) => DELIMITERS[name] === hint) ?? detect(text);

  // Spreadsheets may save a million empty rows below the table.
  let end = text.length;
  while (end > 0 && `\n ${DELIMITERS[delimiter]}`.includes(text[end - 1]!)) end--;
  const { data, errors } = Papa.parse<string[]>(tidied(text.slice(0, end), delimiter), {
    delimiter: DELIMITERS[delimiter],
    newline: '\n',
    preview: SHEET_LIMITS.cells / 2 + 1,
  });
  checkSize(data.length * 2);
  if (errors[0]) refuseSheet({ code: 'unclosed-quote' }, { row: (errors[0].row ?? 0) + 1 });
  return { delimiter, rows: toRows(data) };
}
