import { type Budget, STEPS_TO_KEEP } from '../budget.ts';
import { Catalogue, lazy } from '../lazy.ts';
import { refuseOdds } from '../reasons.ts';
import type { Spin } from './spin.ts';
import { type Track, firstTracks } from './tracks.ts';

/** How one view sorts a reel's windows. */
export interface Looks {
  id: number;
  /** For each window, its position in `seen`. */
  of: readonly number[];
  seen: readonly (readonly number[])[];
}

export const ENDED = -1;

/** A track as a table: for each look, what it pays and its number on the next reel. */
export interface Mover {
  looks: Looks;
  steps: readonly { units: number; next: number }[];
}

/** For each reel, every track that can reach it. */
export type Stages = readonly (readonly Mover[])[];

/** So that a track's number fits in one character. */
const MOST_TRACKS = 0xffff;

function sortWindows(track: Track, contents: readonly (readonly number[])[], id: number): Looks {
  const sights = new Catalogue<number[]>();
  const of = contents.map((cells) => {
    const seen = track.see(cells);
    return sights.numberOf(String.fromCharCode(...seen), seen);
  });
  return { id, of, seen: sights.values };
}

/** With `untilFirstWin`, a track pays 1 unit and ends as soon as it is sure to win: all that the hit rate needs. */
export function tabulateTracks({ paths, reels }: Spin, untilFirstWin: boolean, budget: Budget): Stages {
  let tracks = firstTracks(paths, budget);
  return reels.map(({ contents }) => {
    const later = new Catalogue<Track>();
    const views = new Catalogue<Track>();
    const looksOf = lazy((view: number) => {
      budget.spend(6 * contents.length);
      return sortWindows(views.values[view]!, contents, view);
    });
    const movers = tracks.map((track) => {
      const looks = looksOf(views.numberOf(track.view, track));
      budget.spend(2 * STEPS_TO_KEEP * looks.seen.length);
      const steps = looks.seen.map((seen) => {
        const { units, next } = track.step(seen);
        if (untilFirstWin && (units > 0 || next?.isSureToPay)) return { units: 1, next: ENDED };
        return { units, next: next ? later.numberOf(next.key, next) : ENDED };
      });
      if (later.values.length > MOST_TRACKS) refuseOdds({ code: 'too-many-cases' });
      return { looks, steps };
    });
    tracks = later.values;
    return movers;
  });
}
