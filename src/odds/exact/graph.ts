import { checkExact } from '../../engine/scorer/tables.ts';
import { type Budget, STEPS_TO_KEEP } from '../budget.ts';
import { Catalogue, lazy } from '../lazy.ts';
import { refuseOdds } from '../reasons.ts';
import type { Reel } from './reels.ts';
import type { Spin } from './spin.ts';
import { type Looks, type Track, firstTracks, sortWindows } from './tracks.ts';

/** A reel's windows, in the groups that some tracks cannot tell apart. */
export interface Grouping {
  groupOf: Uint16Array;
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

/** Every screen at once: a node is a set of tracks still running, and screens that reach one node share its future. */
export type Graph = readonly GraphLayer[];

/** A node is a string of its tracks' numbers in order, one character each: small, and ready to be a key. */
const MOST_TRACKS = 0xffff;
const ENDED = -1;

interface Step {
  units: number;
  next: number;
  isSureToPay: boolean;
}

function split(grouping: Grouping, looks: Looks, budget: Budget): Grouping {
  const known = grouping.finer.get(looks.id);
  if (known) return known;
  budget.spend(STEPS_TO_KEEP + looks.of.length);
  const samples = new Catalogue<number, number>();
  const groupOf = grouping.groupOf.map((group, window) =>
    samples.numberOf(group * looks.seen.length + looks.of[window]!, window),
  );
  const isFiner = samples.values.length > grouping.samples.length;
  const finer = isFiner ? { groupOf, samples: samples.values, finer: new Map() } : grouping;
  grouping.finer.set(looks.id, finer);
  return finer;
}

function crossReel(
  reel: Reel,
  tracks: readonly Track[],
  nodes: readonly string[],
  untilFirstWin: boolean,
  budget: Budget,
): {
  layer: GraphLayer;
  tracks: Track[];
  nodes: string[];
} {
  const nextTracks = new Catalogue<Track>();
  const nextNodes = new Catalogue<string>();
  const views = new Catalogue<Track>();
  const looksOf = lazy((view: number) => {
    budget.spend(4 * reel.contents.length);
    return sortWindows(views.values[view]!, reel.contents, view);
  });
  const movers = tracks.map((track) => {
    const looks = looksOf(views.numberOf(track.view, track));
    budget.spend(2 * STEPS_TO_KEEP * looks.seen.length);
    const steps = looks.seen.map((seen): Step => {
      const { units, next } = track.step(seen);
      return {
        units,
        next: next ? nextTracks.numberOf(next.key, next) : ENDED,
        isSureToPay: units > 0 || !!next?.isSureToPay,
      };
    });
    if (nextTracks.values.length > MOST_TRACKS) refuseOdds({ code: 'too-many-cases' });
    return { looks, steps };
  });

  const whole: Grouping = { groupOf: new Uint16Array(reel.contents.length), samples: [0], finer: new Map() };
  const layer: GraphLayer = { groupings: [], targets: [], units: [] };
  for (const node of nodes) {
    const running = Array.from({ length: node.length }, (_, at) => movers[node.charCodeAt(at)]!);
    const views = running.map(({ looks }) => looks).sort((a, b) => a.id - b.id);
    const grouping = views.reduce((coarse, looks) => split(coarse, looks, budget), whole);
    const nodesBefore = nextNodes.values.length;
    layer.groupings.push(grouping);
    for (const window of grouping.samples) {
      const going: number[] = [];
      let units = 0;
      let isWon = false;
      for (const { looks, steps } of running) {
        const step = steps[looks.of[window]!]!;
        units += step.units;
        isWon ||= step.isSureToPay;
        if (step.next !== ENDED) insertInOrder(going, step.next);
      }
      const stops = untilFirstWin && isWon;
      const target = stops ? '' : String.fromCharCode(...going);
      layer.targets.push(nextNodes.numberOf(target, target));
      layer.units.push(stops ? 1 : checkExact(units));
    }
    budget.spend(
      grouping.samples.length * (4 + running.length / 4) + (nextNodes.values.length - nodesBefore) * STEPS_TO_KEEP,
    );
  }
  return { layer, tracks: nextTracks.values, nodes: nextNodes.values };
}

/** The lists are short and nearly in order already, which `sort` is slow to notice. */
function insertInOrder(list: number[], value: number): void {
  let at = list.length;
  for (; at > 0 && list[at - 1]! > value; at--) list[at] = list[at - 1]!;
  list[at] = value;
}

/** With `untilFirstWin`, a screen pays 1 unit as soon as it is sure to win: a far smaller graph, good for the hit rate. */
export function buildGraph({ paths, reels }: Spin, untilFirstWin: boolean, budget: Budget): Graph {
  let tracks = firstTracks(paths, budget);
  let nodes = [String.fromCharCode(...tracks.keys())];
  return reels.map((reel) => {
    const crossed = crossReel(reel, tracks, nodes, untilFirstWin, budget);
    ({ tracks, nodes } = crossed);
    return crossed.layer;
  });
}
