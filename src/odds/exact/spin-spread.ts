import { type Amount, ratio } from '../../engine/amount.ts';
import { NO_SPECIAL } from '../../engine/scorer/round-state.ts';
import { checkExact } from '../../engine/scorer/tables.ts';
import { Budget, STEPS } from '../budget.ts';
import { addCount, lazy } from '../lazy.ts';
import type { ByAward } from './bonus-length.ts';
import { buildGraph } from './graph.ts';
import { joinMeters } from './meter.ts';
import type { Spin } from './spin.ts';
import { type PayCounts, walkMoments, walkPays } from './walk.ts';

/** In units, before any free-spin factor. */
export interface SpinMoments {
  meanSquare: number;
  payByAward: ByAward;
}

export function hitRateOf(spin: Spin): Amount {
  const budget = new Budget(STEPS.graph);
  const meter = spin.allScatters();
  const pays = walkPays(buildGraph(spin, true, budget), spin.reels, meter, budget);
  const misses = pays.reduce(
    (total, counts, state) => total + (meter.readings[state]!.units > 0n ? 0n : (counts.get(0) ?? 0n)),
    0n,
  );
  return ratio(spin.cycle - misses, spin.cycle);
}

/** The figures of one spin that depend on which wins come together. */
export class SpinSpread {
  private readonly spin: Spin;
  private readonly budget = new Budget(STEPS.walk);

  constructor(spin: Spin) {
    this.spin = spin;
  }

  private readonly graph = lazy(() => buildGraph(this.spin, false, new Budget(STEPS.graph)));

  /** The moments of the ways or lines, beside each reading of the scatters. */
  private readonly byScatters = lazy(() => {
    const meter = this.spin.allScatters();
    return walkMoments(this.graph(), this.spin.reels, meter, this.budget).map((moments, state) => ({
      ...moments,
      scatterPay: Number(meter.readings[state]!.units),
      spins: meter.readings[state]!.spins,
    }));
  });

  maxPay(): number {
    return checkExact(this.byScatters().reduce((most, { max, scatterPay }) => Math.max(most, max + scatterPay), 0));
  }

  pays(): PayCounts {
    this.maxPay();
    const meter = this.spin.allScatters();
    const pays: PayCounts = new Map();
    walkPays(this.graph(), this.spin.reels, meter, new Budget(STEPS.walk)).forEach((counts, state) => {
      for (const [pay, screens] of counts) addCount(pays, pay + Number(meter.readings[state]!.units), screens);
    });
    return pays;
  }

  /** A spin pays runs + scatters + expansion. Its square needs them only two at a time, which keeps each meter small. */
  readonly moments = lazy((special: number): SpinMoments => {
    const { spin, budget } = this;
    const payByAward = new Map<number, number>();
    const addPay = (spins: number, pay: number): unknown => payByAward.set(spins, (payByAward.get(spins) ?? 0) + pay);
    let squares = 0;
    for (const { screens, sum, squares: runSquares, scatterPay, spins } of this.byScatters()) {
      squares += runSquares + scatterPay * (2 * sum + scatterPay * screens);
      addPay(spins, sum + scatterPay * screens);
    }
    if (special !== NO_SPECIAL) {
      const holding = spin.holding(special);
      const expansions = holding.readings.map((mask) => spin.expansionOf(special, mask));
      walkMoments(this.graph(), spin.reels, holding, budget).forEach(({ screens, sum }, state) => {
        squares += expansions[state]! * (2 * sum + expansions[state]! * screens);
      });
      const joint = joinMeters(spin.reels, [spin.allScatters(), holding], budget);
      joint.readings.forEach(([scatters, held], state) => {
        const { scatterPay, spins } = this.byScatters()[scatters!]!;
        const pay = expansions[held!]! * Number(joint.screens[state]);
        squares += 2 * scatterPay * pay;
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
