import { type Cell, type Grid, filled, isBlank, isFilled, tally } from '../grid.ts';
import { isProse, isRemark, isReelTotal } from '../words.ts';

const isWhole = ({ text }: Cell): boolean => /^\d+$/.test(text);

/** A row that gives the length of each reel above it, under symbols that are not numbers. */
function isLengths(row: Cell[], above: Grid): boolean {
  const cells = filled(row);
  if (cells.length < 2 || !cells.every(isWhole)) return false;
  return row.every((cell, at) => {
    const stops = filled(above.map((cells) => cells[at]!));
    if (stops.length === 0) return !isFilled(cell);
    return (
      Number(cell.text) === stops.length &&
      stops.length > 2 &&
      !stops.every(isWhole) &&
      stops.every(({ text }) => text !== cell.text)
    );
  });
}

/**
 * The rows without the totals and notes below them. A lone word there may as well be the last stop of the longest
 * reel, so it goes only if it is a sentence, a title above another table, or set apart and unlike any symbol.
 */
export function withoutFooter(rows: Grid, isFollowed = false): Grid {
  const counts = tally(rows.flat());
  const longestId = [...counts].reduce(
    (longest, [text, count]) => (count > 1 ? Math.max(longest, text.length) : longest),
    0,
  );
  const present = [...rows.keys()].filter((index) => !isBlank(rows[index]!));
  const gapAbove = (position: number): number => present[position]! - (present[position - 1] ?? Infinity);

  const isFooter = (position: number): boolean => {
    const row = rows[present[position]!]!;
    const [first, ...others] = filled(row);
    if (position === present.length - 1 && isLengths(row, rows.slice(0, present[position]))) return true;
    if (counts.get(first!.text)! > 1) return false;
    if (isRemark(first!.text) || (isReelTotal(first!.text) && others.every(({ text }) => !/\p{L}/u.test(text))))
      return true;
    if (others.length > 0) return false;
    const isSetApart = gapAbove(position) > Math.max(1, gapAbove(position - 1));
    const isUnlikeIds = first!.text.length > longestId + 2;
    return isProse(first!.text) || (isSetApart && (isFollowed || isUnlikeIds)) || (isFollowed && isUnlikeIds);
  };

  let kept = present.length;
  while (kept > 1 && present.length - kept < 20 && isFooter(kept - 1)) kept--;
  return rows.slice(0, (present[kept - 1] ?? -1) + 1);
}
