import { type Cell, type Grid, columnOf, filled, isBlank, isFilled, tally, transposed } from '../grid.ts';
import { refuseSheet } from '../problem.ts';
import type { Candidate } from '../reading.ts';
import { type Heading, type Section, distinctNumbers, headingsOf, sectionsOf } from '../sections.ts';
import { isNotesHeading, isSymbolHeading, isReelTotal, isWeightHeading, reelLabel, remembering } from '../words.ts';
import { checkNoRestart, countedLength, stopNumber } from './counting.ts';
import { withoutFooter } from './footer.ts';
import { longStrips } from './long.ts';
import { checkUnweighted, inReelOrder } from './reels.ts';

/** The reel labels of each row that is a header. Symbols too may be called R1 and R2. */
function headersOf(grid: Grid, labelOf: typeof reelLabel): Heading[][] {
  const labelled = grid.map((row) => headingsOf(row, labelOf).filter(({ at }) => !isWeightHeading(row[at]!.text)));
  const isCandidate = (index: number): boolean => labelled[index]!.length > 1 && distinctNumbers(labelled[index]!) > 1;
  if (!labelled.some((_, index) => isCandidate(index))) return [];
  const symbols = tally(grid.filter((row, index) => !isCandidate(index) && filled(row).length > 1).flat());

  return labelled.map((labels, index) => {
    if (!isCandidate(index)) return [];
    if (labels.some(({ isShort }) => !isShort)) return labels;
    const row = grid[index]!;
    const isSymbol = ({ text }: Cell): boolean => symbols.has(text) && !/^\d+$/.test(text);
    const hasOtherSymbols = row.some((cell) => isSymbol(cell) && symbols.get(cell.text)! > 1 && !labelOf(cell.text));
    const isInOrder = labels.every(({ number }, at) => number <= 1 || number === (labels[at - 1]?.number ?? NaN) + 1);
    return !hasOtherSymbols && (isInOrder || !labels.some(({ at }) => isSymbol(row[at]!))) ? labels : [];
  });
}

/** The column just before the reels, where stops are counted if they are anywhere. */
const marginOf = ({ body, headings }: Section): Cell[] => columnOf(body, headings[0]!.at - 1);

function countGoesOn(above: Section, below: Section): boolean {
  const [before, after] = [filled(marginOf(above)).at(-1), marginOf(below).find(isFilled)];
  return Boolean(before && after && stopNumber(after) === stopNumber(before) + 1);
}

/** The rows that hold stops. A counted row is one even if it is empty, which makes it a gap. */
function stopRows(section: Section): Grid {
  const margin = section.taken.has(section.headings[0]!.at - 1) ? [] : marginOf(section);
  const stopsOf = (row: Cell[]): Cell[] => section.headings.map(({ at }) => row[at]!);
  const isCounted = countedLength(margin) > 1;
  const hasNumber = (index: number): boolean => isCounted && !Number.isNaN(stopNumber(margin[index]!));
  const lastCounted = margin.findLastIndex((_, index) => hasNumber(index));
  checkNoRestart(margin);

  const rows = section.body.map(stopsOf);
  const isPastCount = (index: number): boolean =>
    index > lastCounted && (isFilled(margin[index]) || isBlank(rows[index]!));
  const end = isCounted ? rows.findIndex((_, index) => isPastCount(index)) : -1;
  const isAside = (index: number): boolean =>
    isFilled(margin[index]) && !hasNumber(index) && [isReelTotal, isNotesHeading].some((is) => is(margin[index]!.text));
  const kept = [...rows.keys()].filter((index) => (end < 0 || index < end) && !isAside(index));
  const { length } = withoutFooter(
    kept.map((index) => rows[index]!),
    section.isFollowed,
  );
  return kept
    .filter((index, position) => hasNumber(index) || (position < length && !isBlank(rows[index]!)))
    .map((index) => rows[index]!);
}

/** A table of how many of each symbol a reel has looks just like strips of numbered symbols. */
function checkNotCounts(section: Section, rows: Grid): void {
  const margin = filled(marginOf(section));
  const corner = section.header[section.headings[0]!.at - 1];
  const namesSymbols =
    margin.length >= rows.length &&
    tally(margin).size === margin.length &&
    margin.every((cell) => Number.isNaN(stopNumber(cell)));
  if (
    (isSymbolHeading(corner?.text ?? '') || namesSymbols) &&
    rows.every((row) => row.every(({ text }) => /^(\d*|-)$/.test(text)))
  ) {
    refuseSheet({ code: 'counts-not-strips' }, corner);
  }
}

/** Skipping a neighbouring column of symbols would drop a reel, or hide a row that has slipped sideways. */
function checkNeighbours({ header, headings, body, taken }: Section, rows: Grid): void {
  const symbols = tally(rows.flat());
  for (let at = Math.max(0, headings[0]!.at - 1); at <= headings.at(-1)!.at + 1 && at < header.length; at++) {
    if (taken.has(at) || headings.some((heading) => heading.at === at)) continue;
    const cells = filled(columnOf(body, at));
    if (isWeightHeading(header[at]!.text)) {
      checkUnweighted(cells);
      continue;
    }
    const known = cells.filter(({ text }) => symbols.has(text));
    const isLegend = isFilled(header[at]) && tally(cells).size === cells.length && cells.length < rows.length;
    if (known.length > cells.length / 2 && countedLength(cells) < 2 && !isLegend) {
      refuseSheet({ code: 'no-heading', text: known[0]!.text }, known[0]);
    }
  }
}

/** A second line of headings, or of units: it says so, or it has no symbol and stands above the count. */
function withoutSubheadings(section: Section): Section {
  const first = section.body.findIndex((row) => !isBlank(row));
  const cells = filled(section.headings.map(({ at }) => section.body[first]?.[at] ?? { text: '' }));
  const margin = marginOf(section).slice(first);
  const saysSo = cells.length > 0 && cells.every(({ text }) => isSymbolHeading(text) || /^[([]\D*[)\]]$/.test(text));
  const isAboveCount =
    isFilled(margin[0]) && Number.isNaN(stopNumber(margin[0]!)) && countedLength(margin.slice(1)) > 1;
  const body = section.body.slice(first + 1);
  const showsSymbol = (): boolean =>
    section.headings.some(({ at }) => body.some((row) => cells.some(({ text }) => text === row[at]!.text)));
  return saysSo || (isAboveCount && !showsSymbol()) ? { ...section, body } : section;
}

function readSection(section: Section): Cell[][] {
  const rows = stopRows(section);
  if (rows.length === 0) refuseSheet({ code: 'no-strips' }, section.header[section.headings[0]!.at]);
  checkNotCounts(section, rows);
  checkNeighbours(section, rows);
  return inReelOrder(section.headings.map(({ number }, index) => [number, columnOf(rows, index)]));
}

/** Every set of reels that labels mark, whichever way they run. */
export function headedStrips(grid: Grid): Candidate<Cell[][]>[] {
  const long = longStrips(grid);
  if (long.length > 0) return long;
  const labelOf = remembering(reelLabel);
  const [best] = (['columns', 'rows'] as const)
    .map((orientation) => {
      const turned = orientation === 'rows' ? transposed(grid) : grid;
      const headers = headersOf(turned, labelOf);
      return {
        orientation,
        turned,
        headers,
        most: headers.reduce((most, row) => Math.max(most, distinctNumbers(row)), 0),
      };
    })
    .sort((a, b) => b.most - a.most);
  return sectionsOf(best!.turned, best!.headers, countGoesOn).map((section) => ({
    title: section.title,
    orientation: best!.orientation,
    headings: section.headings.map(({ at }) => section.header[at]!),
    read: () => readSection(withoutSubheadings(section)),
  }));
}
