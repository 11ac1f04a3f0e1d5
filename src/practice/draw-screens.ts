import type { Screen } from '../engine/files.ts';
import { WILD } from '../explainers/wilds/wilds.ts';
import { BLANK } from '../formats/notation.ts';
import { type Dice, drawUntil } from './dice.ts';
import { FISH_ID } from './question.ts';

export const ROWS = 3;
export const OTHERS = ['crab', 'shell', 'star'];

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** A run, its gap, and more copies past the gap as bait. Adding the run's counts never gives their product. */
export function drawCounts(dice: Dice, reels: number, length: number, most = ROWS): number[] {
  const run = drawUntil(
    () => times(length, () => dice.between(1, most)),
    (counts) => {
      const product = counts.reduce((a, b) => a * b, 1);
      return length < 3 || (product > 1 && product <= 48 && product !== counts.reduce((a, b) => a + b));
    },
  );
  return times(reels, (reel) => run[reel] ?? (reel === length ? 0 : dice.between(reel === length + 1 ? 2 : 0, most)));
}

interface Layout {
  symbol?: string;
  /** What the other cells are drawn from. */
  fillers?: readonly string[];
  heights?: readonly number[];
}

export function layOut(dice: Dice, counts: readonly number[], layout: Layout = {}): Screen {
  const { symbol = FISH_ID, fillers = [BLANK], heights } = layout;
  return counts.map((count, reel) =>
    dice.shuffled(times(heights?.[reel] ?? ROWS, (row) => (row < count ? symbol : dice.pick(fillers)))),
  );
}

/** Turns one copy into a wild. Never on reel 1, so that it does not matter whether wilds alone can win. */
export function withWild(dice: Dice, screen: Screen, length: number, symbol = FISH_ID, wild = WILD): Screen {
  const reel = dice.between(1, length - 1);
  return screen.with(reel, screen[reel]!.with(screen[reel]!.indexOf(symbol), wild));
}
