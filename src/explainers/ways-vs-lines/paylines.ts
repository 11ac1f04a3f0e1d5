import { cartesianProduct, uniqBy } from 'es-toolkit/array';
import { range } from 'es-toolkit/math';
import { BOOK_OF_RA } from '../../games/explained.ts';

/** One row per reel, from 1. */
export type Line = number[];

export const lineKey = (rows: readonly number[]): string => rows.join('');

/** Every line that a screen has room for, with the last reel changing fastest. */
export function everyLine(heights: readonly number[]): Line[] {
  return cartesianProduct(...heights.map((height) => range(1, height + 1)));
}

/** Keeps the first of each shape. */
export function distinctLines(lines: readonly Line[]): Line[] {
  return uniqBy(lines, lineKey);
}

const climb = (rows: Line): number =>
  rows.slice(1).reduce((total, row, reel) => total + Math.abs(row - rows[reel]!), 0);

export function flattestFirst(lines: readonly Line[]): Line[] {
  return lines.toSorted((a, b) => climb(a) - climb(b));
}

export const TEN_LINES = BOOK_OF_RA.lines!;

/** All 243 in the order in which they are switched on. Links count along it, so it stays as it is. */
export const STOCK_LINES = distinctLines([...TEN_LINES, ...flattestFirst(everyLine(BOOK_OF_RA.heights))]);
