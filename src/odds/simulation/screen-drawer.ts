import type { Reels } from '../../engine/game.ts';
import type { Tables } from '../../engine/tables.ts';
import { type Shown, type Windows, summarise } from '../../engine/windows.ts';
import { windowAt } from '../../solver/reels.ts';
import type { Random } from '../random.ts';

/** The most screens that one `draw` gives. */
export const BATCH = 512;

/** A set of strips, ready to spin: a window for every stop, one reel after another. */
export class ScreenDrawer {
  readonly windows: Windows;
  /** The reel of each window. */
  readonly reels: readonly number[];
  /** The windows of the screens last drawn, screen after screen. */
  readonly drawn: Int32Array;
  private readonly strips: Reels;
  private readonly shown: Shown;

  constructor(tables: Tables, strips: Reels) {
    const { heights } = tables.game;
    const contents = strips.flatMap((strip, reel) => strip.map((_, stop) => windowAt(strip, stop, heights[reel]!)));
    this.windows = summarise(tables, contents);
    this.reels = strips.flatMap((strip, reel) => strip.map(() => reel));
    this.drawn = new Int32Array(strips.length * BATCH);
    this.strips = strips;
    this.shown = new Int32Array(strips.length);
  }

  draw(screens: number, random: Random): void {
    const { strips, drawn } = this;
    for (let reel = 0, first = 0; reel < strips.length; first += strips[reel++]!.length) {
      random.fill(drawn, screens, first, strips[reel]!.length, reel, strips.length);
    }
  }

  /** One of the screens drawn. The next call overwrites it. */
  show(screen: number): Shown {
    const { shown, drawn } = this;
    const reelCount = shown.length;
    for (let reel = 0; reel < reelCount; reel++) shown[reel] = drawn[screen * reelCount + reel]!;
    return shown;
  }
}
