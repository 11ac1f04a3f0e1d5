import { type Cell, type Grid, columnOf, filled, isFilled, tally, transposed } from '../grid.ts';
import type { Orientation } from '../options.ts';
import { type Heading, type Section, distinctNumbers, headingsOf, sectionsOf } from '../sections.ts';
import { isSymbolHeading, reelLabel, remembering, speaksOfWeights } from '../words.ts';
import { countedLength, stopNumber } from './counting.ts';

/** The reel labels of each row that is a header. Symbols too may be called R1 and R2. */
function headersOf(grid: Grid, labelOf: typeof reelLabel): Heading[][] {
  const labelled = grid.map((row) => headingsOf(row, labelOf).filter(({ at }) => !speaksOfWeights(row[at]!.text)));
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
export const marginOf = ({ body, headings }: Section): Cell[] => columnOf(body, headings[0]!.at - 1);

function countGoesOn(above: Section, below: Section): boolean {
  const [before, after] = [filled(marginOf(above)).at(-1), marginOf(below).find(isFilled)];
  return Boolean(before && after && stopNumber(after) === stopNumber(before) + 1);
}

/** Every table that reel labels head, whichever way the reels run. */
export function labelledSections(grid: Grid): { orientation: Orientation; sections: Section[] } {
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
  return { orientation: best!.orientation, sections: sectionsOf(best!.turned, best!.headers, countGoesOn) };
}

/** Whether a column beside the reels names a symbol for each row of numbers, as in a table of counts. */
export function holdsCounts({ header, headings, body, taken }: Section): boolean {
  const numbersOf = (row: Cell[]): Cell[] => filled(headings.map(({ at }) => row[at]!));
  const start = body.findIndex((row) => numbersOf(row).length > 0);
  const end = body.findIndex((row, index) => index > start + 1 && numbersOf(row).length === 0);
  const rows = body.slice(start, end < 0 ? undefined : end).filter((row) => numbersOf(row).length > 0);
  const areNumbers = rows.filter((row) =>
    /^(?=.*\d)[-–\d.,E+ ]+$/.test(
      numbersOf(row)
        .map(({ text }) => text)
        .join(' '),
    ),
  );
  if (start < 0 || areNumbers.length <= rows.length / 2) return false;
  return [headings[0]!.at - 1, headings.at(-1)!.at + 1].some((at) => {
    const names = header[at] && !taken.has(at) ? filled(columnOf(areNumbers, at)) : [];
    if (names.length < areNumbers.length) return false;
    const numbered = names.filter((cell) => !Number.isNaN(stopNumber(cell)));
    const areNames =
      tally(names).size === names.length && numbered.length < names.length && countedLength(numbered) < 2;
    return isSymbolHeading(header[at]!.text) || (areNames && at < headings[0]!.at);
  });
}
