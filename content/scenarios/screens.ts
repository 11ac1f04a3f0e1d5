import type { Screen } from '../../src/engine/files.ts';
import type { Cell } from '../../src/figures/screen-edits.ts';
import { BLANK } from '../../src/formats/notation.ts';

export { readNotation as screen } from '../../src/formats/notation.ts';

/** Three-row reels with these counts of one symbol, staggered so that its ways are easy to tell apart. */
export function counts(id: string, ...perReel: number[]): Screen {
  return perReel.map((count, reel) => [0, 1, 2].map((row) => ((row + reel * 2) % 3 < count ? id : BLANK)));
}

export function fullReels(...reels: number[]): Cell[] {
  return reels.flatMap((reel) => [1, 2, 3].map((row) => ({ reel, row })));
}
