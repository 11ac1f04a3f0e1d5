import { type Grid, columnOf, filled, isBlank, isFilled } from '../grid.ts';
import type { SheetOptions } from '../options.ts';
import { refuseSheet } from '../problem.ts';
import type { Section } from '../sections.ts';
import { countedLength } from '../strips/counting.ts';
import * as words from '../words.ts';
import { isRate, roughValue } from './rates.ts';
import { symbolRows } from './rows.ts';
import type { Entry } from './symbols.ts';
import { withoutTotals } from './totals.ts';

/** The column that is headed as such, else the nearest with content before the rates, else after them. */
function idColumn({ header, headings, body, taken }: Section): number {
  const free = [...header.keys()].filter((at) => !taken.has(at) && !headings.some((heading) => heading.at === at));
  const nearestFirst = [
    ...free.filter((at) => at < headings[0]!.at).reverse(),
    ...free.filter((at) => at > headings[0]!.at),
  ];
  const headed = words.ID_HEADINGS.flatMap((test) => nearestFirst.filter((at) => test(header[at]!.text)));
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

/** A column that carries on the rise or fall of the rates beside it may be one of theirs, whatever its heading says. */
function checkEnds({ header, headings, taken }: Section, rows: Grid, idAt: number): void {
  const isRising = headings.at(-1)!.number > headings[0]!.number;
  for (const [end, step] of [
    [headings[0]!, -1],
    [headings.at(-1)!, 1],
  ] as const) {
    const at = end.at + step;
    const text = header[at]?.text;
    if (text === undefined || at === idAt || taken.has(at)) continue;
    const isLonger = step > 0 === isRising;
    const isKnown = [words.namesIds, words.isTotal, words.speaksOfCounts, words.isStopHeading].some((is) => is(text));
    const isWorded = /\p{L}{3}|[%#]/u.test(text) && !words.isError(text);
    const figures = rows.filter((row) => roughValue(row[at]!) > 0);
    const goesOn = figures.every((row) => (roughValue(row[at]!) - roughValue(row[end.at]!)) * (isLonger ? 1 : -1) >= 0);
    if (isKnown || /[\d%]/.test(text) || (isLonger && isWorded) || figures.length === 0 || !goesOn) continue;
    if (countedLength(columnOf(rows, at)) === rows.length && rows.length > 1) continue;
    const cause = text
      ? { code: 'bad-length' as const, text }
      : { code: 'no-heading' as const, text: figures[0]![at]!.text };
    refuseSheet(cause, header[at]);
  }
}

/** Each symbol's figure under each heading. */
export function entriesIn(section: Section, options: SheetOptions): Entry[] {
  if (section.body.every(isBlank)) return [];
  const idAt = idColumn(section);
  const columns = section.headings.map(({ at }) => at);
  const body = withoutTotals({ ...section, idAt, columns }, options);
  const rows = symbolRows(body, idAt, columns, section.isFollowed);
  checkNeighbours(section, rows, idAt);
  checkEnds(section, rows, idAt);
  return rows.flatMap((row) =>
    section.headings.map(({ number, at }) => ({ symbol: row[idAt]!, length: number, rate: row[at]! })),
  );
}
