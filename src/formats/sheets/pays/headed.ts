import { LIMITS } from '../../../engine/limits.ts';
import { type Cell, type Grid, columnOf, filled, isBlank, isFilled, transposed } from '../grid.ts';
import { SHEET_LIMITS } from '../limits.ts';
import { longTable } from '../long.ts';
import type { Orientation, SheetOptions } from '../options.ts';
import { refuseSheet } from '../problem.ts';
import type { Candidate } from '../reading.ts';
import { type Heading, type Section, distinctNumbers, grouped, headingsOf, sectionsOf } from '../sections.ts';
import * as words from '../words.ts';
import { isRate } from './rates.ts';
import { symbolRows } from './rows.ts';
import { areLengthsDownSide, isRun } from './sideways.ts';
import type { Entry } from './symbols.ts';

const ID_HEADINGS = [words.isSymbolHeading, words.isIdHeading, words.isNameHeading];
const namesIds = (text: string): boolean => ID_HEADINGS.some((test) => test(text));

/** The run lengths of each row that is a header. A row of small whole rates looks much like one. */
function headersOf(grid: Grid, labelOf: typeof words.lengthLabel, anyWords: boolean): Heading[][] {
  let corner: string | undefined;
  let hasRates = false;
  let hasTable = false;
  const headers = grid.map((row, index) => {
    const labels = headingsOf(row, labelOf).filter(({ qualifier }) => anyWords || qualifier === '');
    if (labels.length === 0 || labels.length > SHEET_LIMITS.tables) return [];
    const labelled = new Set(labels.map(({ at }) => at));
    const others = filled(row.filter((_, at) => !labelled.has(at)));
    const first = others[0]?.text ?? '';
    // Inside a table, `Key` or `Figure` is one more symbol.
    const mayOpen = !hasTable || first === corner || (filled(grid[index - 1]!).length < 2 && isRun(labels));
    const isSure =
      (mayOpen && others.some(({ text }) => namesIds(text))) ||
      (labels.every(({ isWorded }) => isWorded) && distinctNumbers(labels) > 1);
    const isFirstLikely =
      !hasRates &&
      (first.length > 2 || !/[\p{L}\d]/u.test(first) || /[^ -~]/.test(first)) &&
      !words.isLengthHeading(first) &&
      !others.some(isRate);
    const isLikely =
      (isFirstLikely || first === corner) && grouped(labels).every(isRun) && (others.length > 0 || labels[0]!.at > 0);
    hasRates ||=
      labels.length > 1 && filled(row).filter(isRate).length > 1 && !words.isRemark(first) && others.length < 2;
    if (!isSure && !isLikely) return [];
    corner = first;
    hasTable ||= isRun(labels);
    return labels;
  });
  // `Symbols, 10` among a game's details is no table, where there is a fuller one.
  return headers.some(({ length }) => length > 1)
    ? headers.map((labels) => (labels.length > 1 ? labels : []))
    : headers;
}

/** The column that is headed as such, else the nearest with content before the rates, else after them. */
function idColumn({ header, headings, body, taken }: Section): number {
  const free = [...header.keys()].filter((at) => !taken.has(at) && !headings.some((heading) => heading.at === at));
  const nearestFirst = [
    ...free.filter((at) => at < headings[0]!.at).reverse(),
    ...free.filter((at) => at > headings[0]!.at),
  ];
  const headed = ID_HEADINGS.flatMap((test) => nearestFirst.filter((at) => test(header[at]!.text)));
  const withContent = [...headed, ...nearestFirst].find((at) => !isBlank(columnOf(body, at)));
  return withContent ?? refuseSheet({ code: 'no-symbol' }, body.find((row) => !isBlank(row))?.[0]);
}

/** A number beside the rates with no run length above it: a heading is misspelt, or a decimal comma split a cell. */
function checkNeighbours({ header, headings, taken }: Section, rows: Grid, idAt: number): void {
  const last = headings.at(-1)!.at;
  const headerEnd = header.findLastIndex(isFilled);
  for (let at = Math.max(0, headings[0]!.at - 1); at < header.length && at <= Math.max(last, headerEnd) + 1; at++) {
    if (at === idAt || taken.has(at) || headings.some((heading) => heading.at === at)) continue;
    const number = filled(columnOf(rows, at)).find(isRate);
    const { text } = header[at]!;
    if (number && text === '' && at > idAt && (at <= last + 1 || at > headerEnd))
      refuseSheet({ code: 'no-heading', text: number.text }, number);
    // An unquoted 1,000 leaves its end under the next heading.
    const split = at === last + 1 && columnOf(rows, at).find((cell) => /^0\d\d$/.test(cell.text));
    if (split) refuseSheet({ code: 'no-heading', text: split.text }, split);
    const isOtherFigure =
      text.includes('%') || headings.some((heading) => heading.number === words.lengthLabel(text)?.number);
    if (number && at <= last + 1 && /\d/.test(text) && !isOtherFigure)
      refuseSheet({ code: 'bad-length', text }, header[at]);
  }
}

function readSection(section: Section): Entry[] {
  if (section.body.every(isBlank)) return [];
  const idAt = idColumn(section);
  const rows = symbolRows(
    section.body,
    idAt,
    section.headings.map(({ at }) => at),
    section.isFollowed,
  );
  checkNeighbours(section, rows, idAt);
  return rows.flatMap((row) =>
    section.headings.map(({ number, at }) => ({ symbol: row[idAt]!, length: number, rate: row[at]! })),
  );
}

/** One rate a row, under headings such as `symbol, count, pay`. */
function longPays(grid: Grid): Candidate<Entry[]>[] {
  const table = longTable(grid, [namesIds, words.isLengthHeading, words.isRateHeading]);
  if (!table) return [];
  const [idAt, lengthAt, rateAt] = table.columns as [number, number, number];
  const lengthIn = (cell: Cell): number =>
    words.lengthLabel(cell.text)?.number ?? refuseSheet({ code: 'bad-length', text: cell.text }, cell);
  const read = (): Entry[] =>
    symbolRows(table.rows, idAt, [rateAt]).map((row) => ({
      symbol: row[idAt]!,
      length: lengthIn(row[lengthAt]!),
      rate: row[rateAt]!,
    }));
  return [{ title: '', headings: table.columns.map((at) => table.header[at]!), read }];
}

function isSideways({ header, body }: Section): boolean {
  const rows = body.slice(0, LIMITS.symbols).filter((row) => {
    const [first, second] = filled(row);
    return second && isRate(second) && !words.isTotal(first!.text);
  });
  const sideAt = rows[0]?.findIndex(isFilled) ?? 0;
  const top = header.filter((cell, at) => at > sideAt && isFilled(cell) && filled(columnOf(rows, at)).some(isRate));
  const textsOf = (cells: Cell[]): string[] => cells.map(({ text }) => text);
  return areLengthsDownSide(textsOf(top), textsOf(columnOf(rows, sideAt)));
}

/** Some tools write no cell above the ids, which leaves the headings one column too far left. */
function withCorner(grid: Grid): Grid {
  const [header = [], ...body] = grid;
  if (header.length > LIMITS.reels + 1 || isFilled(header.at(-1))) return grid;
  const headings = headingsOf(header, words.lengthLabel).filter(({ qualifier }) => qualifier === '');
  const isShort = headings.length === header.length - 1 && isRun(headings);
  return isShort && filled(columnOf(body, header.length - 1)).every(isRate)
    ? [[{ text: '' }, ...header.slice(0, -1)], ...body]
    : grid;
}

/** Usual headings either way round come before unusual ones, which could be symbols called `H1`, `H2`, `H3`. */
const ATTEMPTS: [Orientation, boolean][] = [
  ['columns', false],
  ['rows', false],
  ['columns', true],
  ['rows', true],
];

/** Every paytable whose headings give its run lengths. */
export function headedPays(grid: Grid, options: SheetOptions): Candidate<Entry[]>[] {
  const long = longPays(grid);
  if (long.length > 0) return long;
  const labelOf = words.remembering(words.lengthLabel);
  for (const [orientation, anyWords] of ATTEMPTS) {
    if (options.orientation && options.orientation !== orientation) continue;
    const turned = orientation === 'rows' ? transposed(grid) : withCorner(grid);
    // Turned, the corner still speaks of the first column: `Count` there heads the run lengths.
    const lines =
      orientation === 'rows'
        ? turned.map((line) =>
            line.map((cell) => (words.isLengthHeading(cell.text) ? { ...cell, text: 'Symbol' } : cell)),
          )
        : turned;
    const sections = sectionsOf(lines, headersOf(lines, labelOf, anyWords), (_, below) => below.title === '');
    // Either way round, symbols called 9 and 10 must not pass for run lengths.
    const isPlausible =
      orientation === 'columns'
        ? options.orientation !== undefined || !sections.every(isSideways)
        : sections.every(({ headings }) => headings.some(({ number }) => number <= 5));
    if (sections.length === 0 || !isPlausible) continue;
    return sections.map((section) => ({
      title: section.title,
      orientation,
      headings: section.headings.map(({ at }) => section.header[at]!),
      read: () => readSection(section),
    }));
  }
  return [];
}
