import type { Screen } from '../engine/files.ts';
import type { Game } from '../engine/game.ts';
import { stripsOf, windowAt } from '../solver/reels.ts';
import { Random } from './random.ts';

export type StripSet = 'base' | 'free';

/** The screen that shows when each reel has the given stop, numbered from 1, in its top row. */
export function screenAt(game: Game, stops: readonly number[], set: StripSet = 'base'): Screen {
  return stripsOf(game)[set].map((strip, reel) =>
    windowAt(strip, stops[reel]! - 1, game.heights[reel]!).map((cell) => game.ids[cell]!),
  );
}

export interface DrawnScreen {
  /** For each reel, the stop in its top row, numbered from 1. */
  stops: number[];
  screen: Screen;
}

/** One seed always draws the same screen from the same strips. */
export function drawScreen(game: Game, seed: number, set: StripSet = 'base'): DrawnScreen {
  const strips = stripsOf(game)[set];
  const random = new Random(seed);
  const stops = new Int32Array(strips.length);
  strips.forEach((strip, reel) => random.fill(stops, 1, 0, strip.length, reel));
  const numbered = Array.from(stops, (stop) => stop + 1);
  return { stops: numbered, screen: screenAt(game, numbered, set) };
}
