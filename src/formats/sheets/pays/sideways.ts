import { type Numbered, lengthLabel } from '../words.ts';

const USUAL_MOST_REELS = 6;

/** Numbers with none left out, as run lengths are. */
export function isRun(headings: readonly Numbered[]): boolean {
  const numbers = headings.map(({ number }) => number);
  return (
    numbers.length > 1 &&
    Math.min(...numbers) <= 5 &&
    Math.max(...numbers) - Math.min(...numbers) + 1 === numbers.length
  );
}

/**
 * Symbols may be called 10 or Seven, so both edges of a table can read as run lengths. They are down the side if only
 * that edge says so (`x3`, `3 of a kind`), or if the top goes too far beyond it to count reels.
 */
export function areLengthsDownSide(top: string[], side: string[]): boolean {
  if (side.length > 2 * USUAL_MOST_REELS) return false;
  const lengths = side.flatMap((text) => lengthLabel(text) ?? []).filter(({ qualifier }) => qualifier === '');
  if (lengths.length < side.length || !isRun(lengths)) return false;
  const isMarked = (text: string): boolean => /\d/.test(text) && /[\p{L}×]/u.test(text);
  if (top.every(isMarked)) return false;
  if (side.every(isMarked)) return true;
  const down = lengths.map(({ number }) => number);
  const across = top.flatMap((text) => lengthLabel(text)?.number ?? []);
  const goesBeyond = across.some((number) => number > Math.max(USUAL_MOST_REELS, ...down));
  return goesBeyond && (Math.min(...down) > 1 || across.every((number) => number > 5));
}
