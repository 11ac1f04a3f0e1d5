import type { Value } from '../grid.ts';
import type { Area } from '../range.ts';
import { isHeadingWord, lengthLabel, reelLabel } from '../words.ts';

/** A merged rate or stop holds for each of its cells. A merged title or heading is still said once. */
export function withMergesFilled(rows: Value[][], merges: Area[]): Value[][] {
  if (merges.length === 0) return rows;
  const counts = new Map<Value, number>();
  for (const value of rows.flat()) counts.set(value, (counts.get(value) ?? 0) + 1);
  const corners = new Set(merges.map(({ top, left }) => `${top},${left}`));
  const hasOwnCell = rows.map((row, index) =>
    row.some((value, at) => value !== '' && !corners.has(`${index + 1},${at + 1}`)),
  );

  for (const { top, left, bottom, right } of merges) {
    const value = rows[top - 1]?.[left - 1] ?? '';
    const text = String(value);
    const isLabel = isHeadingWord(text) || reelLabel(text) || lengthLabel(text)?.isWorded;
    const isTitle = right > left && !hasOwnCell[top - 1];
    if (value === '' || isTitle || (isLabel && counts.get(value) === 1)) continue;
    for (let row = top; row <= bottom; row++) {
      const cells = (rows[row - 1] ??= []);
      for (let column = left; column <= right; column++) cells[column - 1] = value;
    }
  }
  return rows;
}
