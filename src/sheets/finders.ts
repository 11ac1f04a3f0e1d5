import { attempt } from '../engine/problem.ts';
import { bareCounts, countsInTree, headedCounts } from './counts/find.ts';
import { rangeQuestion } from './doubt.ts';
import type { Cell, Grid } from './grid.ts';
import type { SheetOptions } from './options.ts';
import { headedPays } from './pays/headed.ts';
import { headlessPays } from './pays/headless.ts';
import type { Entry } from './pays/symbols.ts';
import { paysInTree } from './pays/tree.ts';
import { type SheetProblem, refuseSheet } from './problem.ts';
import type { Candidate } from './reading.ts';
import { headedStrips } from './strips/labelled.ts';
import { lookalike } from './strips/lookalikes.ts';
import { withoutNotes } from './strips/remarks.ts';
import { stripsInTree } from './strips/tree.ts';
import { unlabelledStrips } from './strips/unlabelled.ts';
import type { Tree } from './tree.ts';

/** How to find one kind of table in each kind of file. */
export interface Finder<T> {
  inTree: (tree: Tree, options: SheetOptions) => Candidate<T>[];
  headed: (grid: Grid, options: SheetOptions) => Candidate<T>[];
  /** Tried only when nothing in the file has headings. */
  bare: (grid: Grid, options: SheetOptions) => Candidate<T>[];
  ifNone: 'no-strips' | 'no-paytable' | 'no-counts';
  read: (candidate: Candidate<T>, options: SheetOptions) => T;
  /** Whether it is worth offering as one of several. */
  isLikely: (candidate: Candidate<T>) => boolean;
  cellsOf: (content: T) => Cell[];
}

function readStrips(candidate: Candidate<Cell[][]>, options: SheetOptions): Cell[][] {
  const reels = withoutNotes(candidate, options);
  const question = rangeQuestion([...candidate.headings, ...reels.flat()]);
  // The user's word settles it: a range, or in JSON and YAML a table.
  const isSettled = (question ? (options.range ?? options.firstColumn) : options.table) !== undefined;
  const cause = isSettled ? undefined : lookalike(reels, `${candidate.title} ${candidate.corner ?? ''}`);
  return cause ? refuseSheet(cause, {}, question) : reels;
}

export const isLookalike = ({ code }: SheetProblem): boolean =>
  ['counts-not-strips', 'lines-not-strips'].includes(code);

export const STRIPS: Finder<Cell[][]> = {
  inTree: stripsInTree,
  headed: headedStrips,
  bare: unlabelledStrips,
  ifNone: 'no-strips',
  read: readStrips,
  isLikely(candidate) {
    const trial = attempt<unknown, SheetProblem>(() => readStrips(candidate, {}));
    return trial.ok || !isLookalike(trial.problem);
  },
  cellsOf: (reels) => reels.flat().flatMap((stop) => (stop.weight ? [stop, stop.weight] : stop)),
};

export const PAYS: Finder<Entry[]> = {
  inTree: paysInTree,
  headed: headedPays,
  bare: headlessPays,
  ifNone: 'no-paytable',
  read: ({ read }) => read(),
  isLikely: () => true,
  cellsOf: (entries) => entries.flatMap(({ symbol, rate }) => [symbol, rate]),
};

export const COUNTS: Finder<Entry[]> = {
  ...PAYS,
  inTree: countsInTree,
  headed: headedCounts,
  bare: bareCounts,
  ifNone: 'no-counts',
};
