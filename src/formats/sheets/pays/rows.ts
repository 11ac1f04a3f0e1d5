import { type Cell, type Grid, isBlank, isFilled } from '../grid.ts';
import { isProse, isRemark, isTotal } from '../words.ts';
import { isRate } from './rates.ts';

/** The rows that give a symbol. One with a name and no rates is a symbol that pays nothing, unless it reads as a note. */
export function symbolRows(body: Grid, idAt: number, rateColumns: number[], isFollowed = false): Grid {
  const ratesOf = (row: Cell[]): Cell[] => rateColumns.map((at) => row[at]!).filter(isFilled);
  const lastWithRates = body.findLastIndex((row) => ratesOf(row).some(isRate) && !isRemark(row[idAt]!.text));
  let isSetApart = false;
  return body.filter((row, index) => {
    const { text } = row[idAt]!;
    const rates = ratesOf(row);
    const isBelow = index > lastWithRates;
    isSetApart ||= isBelow && isBlank(row);
    if (row.some((cell) => isFilled(cell) && isTotal(cell.text) && cell.text !== 'Count' && row.indexOf(cell) <= idAt))
      return false;
    if (rates.length === 0) return text !== '' && !isProse(text) && !(isBelow && (isSetApart || isFollowed));
    return !(isBelow && isRemark(text || rates[0]!.text));
  });
}
