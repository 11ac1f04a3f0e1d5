import { type Amount, ratio } from '../../engine/amount.ts';
import { attempt } from '../../engine/problem.ts';
import { NO_SPECIAL } from '../../engine/scorer/round-state.ts';
import { checkExact } from '../../engine/scorer/exactness.ts';
import { Budget, STEPS } from '../budget.ts';
import { addCount, lazy } from '../lazy.ts';
import type { ByAward } from './bonus-length.ts';
import { type Graph, buildGraph } from './graph.ts';
import { searchMaxPay } from './max-pay.ts';
import { type Meter, joinMeters, meterScatters } from './meter.ts';
import type { Spin } from './spin.ts';
import { tabulateTracks } from './stages.ts';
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
  private readonly spin: Spin;
  private readonly budget = new Budget(STEPS.figure);
  private hasDistribution = false;

  constructor(spin: Spin) {
    this.spin = spin;
  }

  private readonly stages = lazy(() => tabulateTracks(this.spin, false, new Budget(STEPS.figure / 2)));

  private get tracks(): number[] {
    return [...this.stages()[0]!.keys()];
  }

  private graphFrom(roots: number[][], budget = this.budget): Graph {
    return buildGraph(this.spin.reels, this.stages(), roots, budget);
  }

  private readonly eachAlone = lazy(() => this.graphFrom(this.tracks.map((track) => [track])));

  /** For each reading of the meter, what ways or lines pay in all on its screens. */
  private readonly runsBy = lazy((meter: Meter<unknown>) => {
    const moments = walkMoments(this.eachAlone(), this.spin.reels, meter, this.budget);
    return meter.readings.map((_, state) => moments[state]?.sum ?? 0);
  });

  /** The square of a sum of n tracks is that of every pair's sum, less n − 2 times that of every track. */
  private squaresByPairs(): number {
    const { spin, tracks } = this;
    const budget = new Budget(STEPS.figure);
    const nothing = meterScatters(spin.reels, [], budget);
    const squares = (graph: Graph): number => walkMoments(graph, spin.reels, nothing, budget)[0]?.squares ?? 0;
    const pairs = tracks.flatMap((track) => tracks.slice(track + 1).map((other) => [track, other]));
    return squares(this.graphFrom(pairs, budget)) - (tracks.length - 2) * squares(this.eachAlone());
  }

  private readonly runSquares = lazy(() =>
    this.either(
      () => this.squaresByPairs(),
      () => this.runs().reduce((sum, counts) => sum + sumOfSquares(counts), 0),
    ),
  );

  /** For each reading of the scatters, its screens by what ways or lines pay. */
  private readonly runs = lazy(() => {
    const graph = this.graphFrom([this.tracks], new Budget(STEPS.figure));
    return walkPays(graph, this.spin.reels, this.spin.allScatters(), new Budget(STEPS.figure));
  });

  pays(): PayCounts {
    const { readings } = this.spin.allScatters();
    const pays: PayCounts = new Map();
    this.runs().forEach((counts, state) => {
      for (const [pay, screens] of counts)
        addCount(pays, checkExact(this.spin.tables.game, pay + Number(readings[state]!.units)), screens);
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
      () => searchMaxPay(this.stages(), this.spin.allScatters(), new Budget(STEPS.figure)),
      () => [...this.pays().keys()].reduce((most, pay) => Math.max(most, pay)),
    );
  }

  hitRate(): Amount {
    const { spin } = this;
    const meter = spin.allScatters();
    const untilFirstWin = (): PayCounts[] => {
      const budget = new Budget(STEPS.figure);
      const stages = tabulateTracks(spin, true, budget);
      return walkPays(
        buildGraph(spin.reels, stages, [[...stages[0]!.keys()]], budget, true),
        spin.reels,
        meter,
        budget,
      );
    };
    const misses = this.either(untilFirstWin, this.runs).reduce(
      (total, counts, state) => total + (meter.readings[state]!.units > 0n ? 0n : (counts.get(0) ?? 0n)),
      0n,
    );
    return ratio(spin.cycle - misses, spin.cycle);
  }

  /** A spin pays runs + scatters + expansion. Its square needs them only two at a time, which keeps each meter small. */
  readonly moments = lazy((special: number): SpinMoments => {
    const { spin, budget } = this;
    const payByAward = new Map<number, number>();
    const addPay = (spins: number, pay: number): unknown => payByAward.set(spins, (payByAward.get(spins) ?? 0) + pay);
    const scatters = spin.allScatters();
    let squares = this.runSquares();
    this.runsBy(scatters).forEach((runs, state) => {
      const { units, spins } = scatters.readings[state]!;
      const pay = Number(units * scatters.screens[state]!);
      squares += Number(units) * (2 * runs + pay);
      addPay(spins, runs + pay);
    });
    if (special !== NO_SPECIAL) {
      const holding = spin.holding(special);
      const expansions = holding.readings.map((mask) => spin.expansionOf(special, mask));
      this.runsBy(holding).forEach((runs, state) => {
        squares += expansions[state]! * (2 * runs + expansions[state]! * Number(holding.screens[state]));
      });
      const joint = joinMeters(spin.reels, [scatters, holding], budget);
      joint.readings.forEach(([scattered, held], state) => {
        const { units, spins } = scatters.readings[scattered!]!;
        const pay = expansions[held!]! * Number(joint.screens[state]);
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
