import { type Cell, type Grid, isBlank, isFilled } from '../grid.ts';
import { isGroupTitle, isNotesHeading, isProse, isRemark } from '../words.ts';
import { isRate } from './rates.ts';

/** The rows that give a symbol. One with a name and no rates is a symbol that pays nothing, unless it reads as a note. */
export function symbolRows(body: Grid, idAt: number, rateColumns: number[], isFollowed = false): Grid {
  const ratesOf = (row: Cell[]): Cell[] => rateColumns.map((at) => row[at]!).filter(isFilled);
  // A remark may spill a date or a number into the next cell.
  const hasRates = (row: Cell[]): boolean => ratesOf(row).filter(isRate).length > Number(isRemark(row[idAt]!.text));
  const lastWithRates = body.findLastIndex(hasRates);
  let isSetApart = false;
  return body.filter((row, index) => {
    const { text } = row[idAt]!;
    const rates = ratesOf(row);
    const isBelow = index > lastWithRates;
    isSetApart ||= isBelow && isBlank(row);
    if (isNotesHeading(text) && !rates.some(isRate)) return false;
    if (rates.length === 0)
      return text !== '' && !isProse(text) && !isGroupTitle(text) && !(isBelow && (isSetApart || isFollowed));
    // Units or a second line of headings.
    if (/^(\(.*\))?$/.test(text) && !rates.some(isRate)) return false;
    return !(isBelow && isRemark(text || rates[0]!.text));
  });
}
