import { type Amount, ratio } from '../engine/amount.ts';
import { checkExact } from '../engine/exactness.ts';
import { attempt } from '../engine/problem.ts';
import type { ByAward } from './bonus-length.ts';
import { Budget, STEPS } from './budget.ts';
import { countAwards } from './counted-pays.ts';
import { type Counter, joinCounters } from './counter.ts';
import { type Graph, buildGraph } from './graph.ts';
import { addCount, lazy } from './lazy.ts';
import { searchMaxPay } from './max-pay.ts';
import type { Feature } from './rule.ts';
import type { SpinMeans } from './spin-means.ts';
import { tabulateFolds } from './stages.ts';
import { type PayCounts, walkMoments, walkPays } from './walk.ts';

/** In units, before any free-spin factor. */
export interface SpinMoments {
  meanSquare: number;
  payByAward: ByAward;
}

function sumOfSquares(counts: PayCounts): number {
  return [...counts].reduce((sum, [pay, screens]) => sum + pay ** 2 * Number(screens), 0);
}

/**
 * The figures of one spin that depend on which wins come together. Each can be read off the distribution once that
 * is known, and each has a method of its own that reaches games too large for a distribution.
 */
export class SpinSpread {
  private readonly spin: SpinMeans;
  private readonly budget = new Budget(STEPS.figure);
  private hasDistribution = false;

  constructor(spin: SpinMeans) {
    this.spin = spin;
  }

  private readonly stages = lazy(() => tabulateFolds(this.spin, false, new Budget(STEPS.figure / 2)));

  private get folds(): number[] {
    return [...this.stages()[0]!.keys()];
  }

  private graphFrom(roots: number[][], budget = this.budget): Graph {
    return buildGraph(this.spin.reels, this.stages(), roots, budget);
  }

  private readonly eachAlone = lazy(() => this.graphFrom(this.folds.map((fold) => [fold])));

  /** For each value of the counter, what the folds pay in all on its screens. */
  private readonly foldPaysBy = lazy((counter: Counter<unknown>) => {
    const moments = walkMoments(this.eachAlone(), this.spin.reels, counter, this.budget);
    return counter.values.map((_, state) => moments[state]?.sum ?? 0);
  });

  /** The square of a sum of n folds is that of every pair's sum, less n − 2 times that of every fold. */
  private squaresByPairs(): number {
    const { spin, folds } = this;
    const budget = new Budget(STEPS.figure);
    const nothing = countAwards(spin.reels, [], budget);
    const squares = (graph: Graph): number => walkMoments(graph, spin.reels, nothing, budget)[0]?.squares ?? 0;
    const pairs = folds.flatMap((fold) => folds.slice(fold + 1).map((other) => [fold, other]));
    return squares(this.graphFrom(pairs, budget)) - (folds.length - 2) * squares(this.eachAlone());
  }

  private readonly foldSquares = lazy(() =>
    this.either(
      () => this.squaresByPairs(),
      () => this.foldPays().reduce((sum, counts) => sum + sumOfSquares(counts), 0),
    ),
  );

  /** For each value of the counts, its screens by what the folds pay. */
  private readonly foldPays = lazy(() => {
    const graph = this.graphFrom([this.folds], new Budget(STEPS.figure));
    return walkPays(graph, this.spin.reels, this.spin.allCounts(), new Budget(STEPS.figure));
  });

  pays(): PayCounts {
    const { values } = this.spin.allCounts();
    const pays: PayCounts = new Map();
    this.foldPays().forEach((counts, state) => {
      for (const [pay, screens] of counts)
        addCount(pays, checkExact(this.spin.tables, pay + Number(values[state]!.units)), screens);
    });
    this.hasDistribution = true;
    return pays;
  }

  /** The distribution is also the last resort: very many lines on a small screen make few cases but many pairs. */
  private either<T>(ownMethod: () => T, fromDistribution: () => T): T {
    const own = this.hasDistribution ? undefined : attempt(ownMethod);
    return own?.ok ? own.value : fromDistribution();
  }

  maxPay(): number {
    return this.either(
      () => searchMaxPay(this.stages(), this.spin.allCounts(), new Budget(STEPS.figure)),
      () => [...this.pays().keys()].reduce((most, pay) => Math.max(most, pay)),
    );
  }

  hitRate(): Amount {
    const { spin } = this;
    const counter = spin.allCounts();
    const untilFirstWin = (): PayCounts[] => {
      const budget = new Budget(STEPS.figure);
      const stages = tabulateFolds(spin, true, budget);
      return walkPays(
        buildGraph(spin.reels, stages, [[...stages[0]!.keys()]], budget, true),
        spin.reels,
        counter,
        budget,
      );
    };
    const misses = this.either(untilFirstWin, this.foldPays).reduce(
      (total, counts, state) => total + (counter.values[state]!.units > 0n ? 0n : (counts.get(0) ?? 0n)),
      0n,
    );
    return ratio(spin.cycle - misses, spin.cycle);
  }

  /** A spin pays folds + counts + feature. Its square needs them only two at a time, which keeps each counter small. */
  readonly moments = lazy((feature: Feature | void): SpinMoments => {
    const { spin, budget } = this;
    const payByAward = new Map<number, number>();
    const addPay = (spins: number, pay: number): unknown => payByAward.set(spins, (payByAward.get(spins) ?? 0) + pay);
    const awards = spin.allCounts();
    let squares = this.foldSquares();
    this.foldPaysBy(awards).forEach((folded, state) => {
      const { units, spins } = awards.values[state]!;
      const pay = Number(units * awards.screens[state]!);
      squares += Number(units) * (2 * folded + pay);
      addPay(spins, folded + pay);
    });
    if (feature) {
      const featured = spin.featurePays(feature);
      const extras = featured.values.map(({ first }) => checkExact(spin.tables, first));
      this.foldPaysBy(featured).forEach((folded, state) => {
        squares += extras[state]! * (2 * folded + extras[state]! * Number(featured.screens[state]));
      });
      const joint = joinCounters(spin.reels, [awards, featured], budget);
      joint.values.forEach(([awarded, extra], state) => {
        const { units, spins } = awards.values[awarded!]!;
        const pay = extras[extra!]! * Number(joint.screens[state]);
        squares += 2 * Number(units) * pay;
        addPay(spins, pay);
      });
    }
    const cycle = Number(spin.cycle);
    return {
      meanSquare: squares / cycle,
      payByAward: new Map([...payByAward].map(([spins, pay]) => [spins, pay / cycle])),
    };
  });
}
