import { type Budget, STEPS_TO_KEEP } from './budget.ts';
import { Catalogue } from './lazy.ts';
import type { Reel } from './reels.ts';
import { ENDED, type FoldTable, type Stages, type View } from './stages.ts';

/** A reel's windows, in the groups that some folds cannot tell apart. */
export interface Grouping {
  groupOf: Uint32Array;
  /** One window of each group. */
  samples: readonly number[];
  /** The same grouping, split further by one more view. */
  finer: Map<number, Grouping>;
}

/** What one reel does. Each node has one edge per group of its grouping, and edges are listed node after node. */
export interface GraphLayer {
  groupings: Grouping[];
  targets: number[];
  units: number[];
}

/** Every screen at once: a node is a set of folds still running, and screens that reach one node share its future. */
export type Graph = readonly GraphLayer[];

function split(grouping: Grouping, view: View, budget: Budget): Grouping {
  const known = grouping.finer.get(view.id);
  if (known) return known;
  budget.spend(STEPS_TO_KEEP + view.of.length);
  const samples = new Catalogue<number, number>();
  const groupOf = grouping.groupOf.map((group, window) =>
    samples.numberOf(group * view.seen.length + view.of[window]!, window),
  );
  const isFiner = samples.values.length > grouping.samples.length;
  const finer = isFiner ? { groupOf, samples: samples.values, finer: new Map() } : grouping;
  grouping.finer.set(view.id, finer);
  return finer;
}

/** A node is a string of its folds' numbers in order, one character each: small, and ready to be a key. */
function crossReel(
  reel: Pick<Reel, 'contents'>,
  foldTables: readonly FoldTable[],
  nodes: readonly string[],
  untilFirstWin: boolean,
  budget: Budget,
): [GraphLayer, string[]] {
  const later = new Catalogue<string>();
  const whole: Grouping = { groupOf: new Uint32Array(reel.contents.length), samples: [0], finer: new Map() };
  const layer: GraphLayer = { groupings: [], targets: [], units: [] };
  for (const node of nodes) {
    const running = Array.from({ length: node.length }, (_, at) => foldTables[node.charCodeAt(at)]!);
    const views = running.map(({ view }) => view).sort((a, b) => a.id - b.id);
    const grouping = views.reduce((coarse, view) => split(coarse, view, budget), whole);
    const nodesBefore = later.values.length;
    layer.groupings.push(grouping);
    for (const window of grouping.samples) {
      const going: number[] = [];
      let units = 0;
      for (const { view, steps } of running) {
        const step = steps[view.of[window]!]!;
        units += step.units;
        if (step.next !== ENDED) insertInOrder(going, step.next);
      }
      const isSettled = untilFirstWin && units > 0;
      const target = isSettled ? '' : String.fromCharCode(...going);
      layer.targets.push(later.numberOf(target, target));
      layer.units.push(isSettled ? 1 : units);
    }
    budget.spend(
      grouping.samples.length * (4 + running.length / 4) + (later.values.length - nodesBefore) * STEPS_TO_KEEP,
    );
  }
  return [layer, later.values];
}

/** The lists are short and nearly in order already, which `sort` is slow to notice. */
function insertInOrder(list: number[], value: number): void {
  let at = list.length;
  for (; at > 0 && list[at - 1]! > value; at--) list[at] = list[at - 1]!;
  list[at] = value;
}

/** Each root is a set of first folds to follow together. A walk adds up what it finds from every root. */
export function buildGraph(
  reels: readonly Pick<Reel, 'contents'>[],
  stages: Stages,
  roots: readonly (readonly number[])[],
  budget: Budget,
  untilFirstWin = false,
): Graph {
  let nodes = roots.map((folds) => String.fromCharCode(...folds));
  return reels.map((reel, index) => {
    const [layer, later] = crossReel(reel, stages[index]!, nodes, untilFirstWin, budget);
    nodes = later;
    return layer;
  });
}
