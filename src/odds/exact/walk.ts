import { type Budget, STEPS_TO_KEEP } from '../budget.ts';
import { addCount, lazy } from '../lazy.ts';
import type { Graph, Grouping } from './graph.ts';
import type { Meter, MeterLayer } from './meter.ts';
import type { Reel } from './reels.ts';

/** What is known about the screens that reach a node. */
interface Load<T> {
  start: T;
  empty(): T;
  /** Adds the screens of `from`, each followed by any of `stops` stops that pay `units`; returns the steps taken. */
  add(into: T, from: T, stops: number, units: number): number;
}

/** At `group * kindCount + kind`: the stops whose window is of that group and that kind. */
function countByGroupAndKind(
  { counts }: Reel,
  { groupOf, samples }: Grouping,
  { kinds, kindCount }: MeterLayer,
  budget: Budget,
): Uint16Array {
  budget.spend(STEPS_TO_KEEP + (counts.length + samples.length * kindCount) / 8);
  const stops = new Uint16Array(samples.length * kindCount);
  counts.forEach((count, window) => (stops[groupOf[window]! * kindCount + kinds[window]!]! += count));
  return stops;
}

/** Carries a load through the graph, and gives it for each reading of the meter. */
function walk<T>(graph: Graph, reels: readonly Reel[], meter: Meter<unknown>, load: Load<T>, budget: Budget): T[] {
  let loads: T[][] = graph[0]!.groupings.map(() => [load.start]);
  graph.forEach(({ groupings, targets, units }, reel) => {
    const { kindCount, next } = meter.layers[reel]!;
    const stopsOf = lazy((grouping: Grouping) =>
      countByGroupAndKind(reels[reel]!, grouping, meter.layers[reel]!, budget),
    );
    const after: T[][] = [];
    let firstEdge = 0;
    groupings.forEach((grouping, node) => {
      const stopsBy = stopsOf(grouping);
      loads[node]!.forEach((from, state) => {
        budget.spend(stopsBy.length / 16);
        for (let move = 0; move < stopsBy.length; move++) {
          const stops = stopsBy[move]!;
          if (stops === 0) continue;
          const group = Math.floor(move / kindCount);
          const byState = (after[targets[firstEdge + group]!] ??= []);
          const to = next[state]![move % kindCount]!;
          if (byState[to] === undefined) budget.spend(STEPS_TO_KEEP);
          budget.spend(load.add((byState[to] ??= load.empty()), from, stops, units[firstEdge + group]!));
        }
      });
      firstEdge += grouping.samples.length;
    });
    loads = after;
  });
  return loads[0] ?? [];
}

/** Over some screens: how many, and the sum and the sum of squares of their pay in units. */
export interface Moments {
  screens: number;
  sum: number;
  squares: number;
}

const MOMENTS: Load<Moments> = {
  start: { screens: 1, sum: 0, squares: 0 },
  empty: () => ({ screens: 0, sum: 0, squares: 0 }),
  add(into, { screens, sum, squares }, stops, units) {
    into.screens += stops * screens;
    into.sum += stops * (sum + units * screens);
    into.squares += stops * (squares + units * (2 * sum + units * screens));
    return 0.5;
  },
};

/** Screens by their pay in units. */
export type PayCounts = Map<number, bigint>;

const PAY_COUNTS: Load<PayCounts> = {
  start: new Map([[0, 1n]]),
  empty: () => new Map(),
  add(into, from, stops, units) {
    const [times, sizeBefore] = [BigInt(stops), into.size];
    for (const [pay, screens] of from) addCount(into, pay + units, screens * times);
    return 2 * from.size + (STEPS_TO_KEEP / 2) * (into.size - sizeBefore);
  },
};

export function walkMoments(graph: Graph, reels: readonly Reel[], meter: Meter<unknown>, budget: Budget): Moments[] {
  return walk(graph, reels, meter, MOMENTS, budget);
}

export function walkPays(graph: Graph, reels: readonly Reel[], meter: Meter<unknown>, budget: Budget): PayCounts[] {
  return walk(graph, reels, meter, PAY_COUNTS, budget);
}
