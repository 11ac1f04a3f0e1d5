import { attempt } from '../../engine/problem.ts';
import { cellsOf } from '../../engine/windows.ts';
import { ODDS_RULES } from '../../rulebook/odds.ts';
import { Budget } from '../../solver/budget.ts';
import { type Graph, buildGraph } from '../../solver/graph.ts';
import { tabulateFolds } from '../../solver/stages.ts';
import type { StripWindows } from '../../solver/strip-windows.ts';
import { countsToPay } from './sieve.ts';
import type { Tally } from './summary.ts';

/** Past these, building the graph or missing the processor's cache costs more than scoring. */
const MOST_STEPS = 6_000_000;
const MOST_EDGES = 3_000_000;

/** The graph of the exact odds as flat tables: a paid screen's pay takes one look-up a reel, and no scoring. */
export class PayGraph {
  /** At a node's offset plus a window: the units won there, and the offset of the next node. */
  private readonly units: Float64Array;
  private readonly next: Int32Array;
  private readonly counts: Int32Array;
  private readonly leastCount: number;
  private readonly reelCount: number;
  private readonly cap: number;

  /** Undefined where the game has no folds, or too many. */
  static of({ windows, positions }: StripWindows): PayGraph | undefined {
    const { tables } = windows;
    const mode = ODDS_RULES.goesOn(tables.game) ? undefined : ODDS_RULES.mode(tables);
    if (!mode) return undefined;
    const reels = tables.game.heights.map((_, at) => ({
      contents: positions.flatMap(({ reel }, window) => (reel === at ? [cellsOf(windows, window)] : [])),
    }));
    const graph = attempt(() => {
      const budget = new Budget(MOST_STEPS);
      const stages = tabulateFolds(mode, reels, false, budget);
      return buildGraph(reels, stages, [[...stages[0]!.keys()]], budget);
    });
    if (!graph.ok) return undefined;
    const sizes = reels.map(({ contents }) => contents.length);
    const edges = graph.value.reduce((total, { groupings }, reel) => total + groupings.length * sizes[reel]!, 0);
    return edges > MOST_EDGES ? undefined : new PayGraph({ windows, positions }, graph.value, sizes, edges);
  }

  private constructor({ windows, positions }: StripWindows, graph: Graph, sizes: readonly number[], edges: number) {
    this.units = new Float64Array(edges);
    this.next = new Int32Array(edges);
    ({ counts: this.counts, least: this.leastCount } = countsToPay(windows, positions.length));
    this.reelCount = graph.length;
    this.cap = Math.min(windows.tables.capUnits, Number.MAX_SAFE_INTEGER);

    let [at, laterWindow] = [0, 0];
    graph.forEach(({ groupings, targets, units }, reel) => {
      const laterLayer = at + groupings.length * sizes[reel]!;
      let firstEdge = 0;
      laterWindow += sizes[reel]!;
      for (const { groupOf, samples } of groupings) {
        for (const group of groupOf) {
          this.units[at] = units[firstEdge + group]!;
          this.next[at++] = laterLayer + targets[firstEdge + group]! * (sizes[reel + 1] ?? 0) - laterWindow;
        }
        firstEdge += samples.length;
      }
    });
  }

  /** As `Sieve.sift`, but it tallies the screens that it leaves out: all but those with a count that pays, or at the cap. */
  sift(screens: Int32Array, count: number, kept: Int32Array, tally: Tally): number {
    const { units, next, counts, leastCount, reelCount, cap } = this;
    let { pay, paySquared, maxPay, hits } = tally;
    let keptCount = 0;
    for (let screen = 0, at = 0; screen < count; screen++) {
      let node = 0;
      let won = 0;
      let counted = 0;
      for (const end = at + reelCount; at < end; at++) {
        const window = screens[at]!;
        won += units[node + window]!;
        node = next[node + window]!;
        counted += counts[window]!;
      }
      if (counted >= leastCount || won >= cap) {
        kept[keptCount++] = screen;
        continue;
      }
      pay += won;
      paySquared += won * won;
      hits += Number(won > 0);
      if (won > maxPay) maxPay = won;
    }
    Object.assign(tally, { pay, paySquared, maxPay, hits });
    return keptCount;
  }
}
