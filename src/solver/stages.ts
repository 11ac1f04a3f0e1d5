import { type Budget, STEPS_TO_KEEP } from './budget.ts';
import { Catalogue, lazy } from './lazy.ts';
import { refuseOdds } from './reasons.ts';
import type { Reel } from './reels.ts';
import type { Fold, ModeOdds } from './rule.ts';

/** How the folds that see alike sort a reel's windows. */
export interface View {
  id: number;
  /** For each window, its position in `seen`. */
  of: readonly number[];
  seen: readonly (readonly number[])[];
}

export const ENDED = -1;

/** A fold as a table: for each thing seen, what it pays and its number on the next reel. */
export interface FoldTable {
  view: View;
  steps: readonly { units: number; next: number }[];
}

/** For each reel, every fold that can reach it. */
export type Stages = readonly (readonly FoldTable[])[];

/** So that a fold's number fits in one character. */
const MOST_FOLDS = 0xffff;

function sortWindows(fold: Fold, contents: readonly (readonly number[])[], id: number): View {
  const seenKinds = new Catalogue<number[]>();
  const of = contents.map((cells) => {
    const seen = fold.see(cells);
    return seenKinds.numberOf(String.fromCharCode(...seen), seen);
  });
  return { id, of, seen: seenKinds.values };
}

/** With `untilFirstWin`, a fold pays 1 unit and ends as soon as it is sure to win: all that the hit rate needs. */
export function tabulateFolds(
  mode: ModeOdds,
  reels: readonly Pick<Reel, 'contents'>[],
  untilFirstWin: boolean,
  budget: Budget,
): Stages {
  let folds = mode.folds(budget);
  return reels.map(({ contents }) => {
    const later = new Catalogue<Fold>();
    const viewers = new Catalogue<Fold>();
    const viewOf = lazy((id: number) => {
      budget.spend(6 * contents.length);
      return sortWindows(viewers.values[id]!, contents, id);
    });
    const foldTables = folds.map((fold) => {
      const view = viewOf(viewers.numberOf(fold.view, fold));
      budget.spend(2 * STEPS_TO_KEEP * view.seen.length);
      const steps = view.seen.map((seen) => {
        const { units, next } = fold.step(seen);
        if (untilFirstWin && (units > 0 || next?.isSureToPay)) return { units: 1, next: ENDED };
        return { units, next: next ? later.numberOf(next.key, next) : ENDED };
      });
      if (later.values.length > MOST_FOLDS) refuseOdds({ code: 'too-many-cases' });
      return { view, steps };
    });
    folds = later.values;
    return foldTables;
  });
}
