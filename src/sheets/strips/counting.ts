import { type Cell, filled } from '../grid.ts';
import { refuseSheet } from '../problem.ts';

/** The number in `7`, `07`, `7.`, `#7` or `Stop 7`; otherwise NaN. */
export function stopNumber({ text }: Cell): number {
  return Number(/^(?:(?:stop|pos|position|row|arrêt|#)[ _]?)?(\d+)(?:[.,]0*|\))?$/i.exec(text.normalize('NFKC'))?.[1]);
}

/** How many of the first filled cells count up from 0 or 1. */
export function countedLength(cells: Cell[]): number {
  const numbers = filled(cells).map(stopNumber);
  const breaksAt = numbers.findIndex((number, index) => !(numbers[0]! <= 1) || number !== numbers[0]! + index);
  return breaksAt < 0 ? numbers.length : breaksAt;
}

/** A count that begins again marks a second set of strips, which must not be joined to the first. */
export function checkNoRestart(cells: Cell[]): void {
  const length = countedLength(cells);
  const rest = filled(cells).slice(length);
  if (length > 2 && countedLength(rest) > 2) refuseSheet({ code: 'stops-restart' }, rest[0]);
}

/** Whether these numbers all differ but are out of order, as after sorting by another column. */
export function isShuffled(cells: Cell[]): boolean {
  const numbers = cells.map(stopNumber);
  return new Set(numbers).size === numbers.length && numbers.some((number, index) => number < numbers[index - 1]!);
}
