import { type Amount, ratio, sum } from '../../engine/amount.ts';
import { scoreExpansion } from '../../engine/scorer/expansion.ts';
import { checkExact } from '../../engine/scorer/exactness.ts';
import type { Tables } from '../../engine/scorer/tables.ts';
import type { Budget } from '../budget.ts';
import { addCount, lazy } from '../lazy.ts';
import { type WinTotals, sumOfWins, totalWins } from './mean-wins.ts';
import { meterScatters, meterSpecial, totalOver } from './meter.ts';
import { Paths } from './path.ts';
import { type Reel, cycleOf } from './reels.ts';

/** The averages of one spin of one set of strips, before any free-spin factor. Each is worked out when first needed. */
export class Spin {
  readonly tables: Tables;
  readonly reels: readonly Reel[];
  readonly cycle: bigint;
  readonly paths: Paths;
  private readonly budget: Budget;

  constructor(tables: Tables, reels: readonly Reel[], budget: Budget) {
    this.tables = tables;
    this.reels = reels;
    this.cycle = cycleOf(reels);
    this.paths = new Paths(tables);
    this.budget = budget;
  }

  /** Units added over the cycle, as total bets per spin. */
  perSpin(units: bigint): Amount {
    return ratio(units, this.cycle * BigInt(this.tables.unitsPerBet));
  }

  readonly wins = lazy((): WinTotals =>
    totalWins(this.paths, this.reels, meterScatters(this.reels, [], this.budget), () => true, this.budget),
  );

  /** Each scatter alone: enough for averages, however many scatters there are. */
  readonly scatters = lazy(() =>
    this.tables.scatters.map((scatter) => {
      const meter = meterScatters(this.reels, [scatter], this.budget);
      return {
        symbol: scatter.symbol,
        pay: this.perSpin(totalOver(meter, ({ units }) => units)),
        spins: ratio(
          totalOver(meter, ({ spins }) => BigInt(spins)),
          this.cycle,
        ),
      };
    }),
  );

  readonly meanPay = lazy(() => this.perSpin(sumOfWins(this.wins())).add(sum(this.scatters().map(({ pay }) => pay))));

  readonly meanAward = lazy(() => sum(this.scatters().map(({ spins }) => spins)));

  /** Screens by the number of free spins that they award, before any limit. */
  readonly awards = lazy(() => {
    const awarding = this.tables.scatters.filter(({ spins }) => spins.some(Boolean));
    const { readings, screens } = meterScatters(this.reels, awarding, this.budget.part());
    const awards = new Map<number, bigint>();
    readings.forEach(({ spins }, state) => addCount(awards, spins, screens[state]!));
    return awards;
  });

  readonly triggerRate = lazy(() => ratio(this.cycle - (this.awards().get(0) ?? 0n), this.cycle));

  readonly allScatters = lazy(() => meterScatters(this.reels, this.tables.scatters, this.budget.part()));

  /** The part of `meanPay` won on screens that award free spins. */
  readonly payOnTrigger = lazy(() => {
    const meter = this.allScatters();
    const wins = totalWins(this.paths, this.reels, meter, ({ spins }) => spins > 0, this.budget.part());
    return this.perSpin(sumOfWins(wins) + totalOver(meter, ({ units, spins }) => (spins > 0 ? units : 0n)));
  });

  readonly holding = lazy((special: number) => meterSpecial(this.reels, special, this.budget));

  /** The units that the reels of a mask pay by expanding, when every column has stored so many copies. */
  expansionOf(special: number, mask: number, stored = 0): number {
    return checkExact(
      this.tables.game,
      scoreExpansion(this.tables, special, mask, new Float64Array(this.reels.length).fill(stored)),
    );
  }

  meanExpansion(special: number, stored = 0): Amount {
    return this.perSpin(totalOver(this.holding(special), (mask) => BigInt(this.expansionOf(special, mask, stored))));
  }
}
