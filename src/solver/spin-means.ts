import { type Amount, ratio, sum } from '../engine/amount.ts';
import { checkExact } from '../engine/exactness.ts';
import type { Tables } from '../engine/tables.ts';
import type { Budget } from './budget.ts';
import { countAwards } from './counted-pays.ts';
import { screensWhere, totalOver } from './counter.ts';
import { addCount, lazy } from './lazy.ts';
import { type Reel, cycleOf } from './reels.ts';
import type { CountedPay, Feature, FeaturePay, ModeOdds, OddsRules, WinTotals } from './rule.ts';

const sumOfWins = (totals: WinTotals): bigint => totals.flat().reduce((total, units) => total + units);

/** The averages of one spin of one set of strips, before any free-spin factor. Each is worked out when first needed. */
export class SpinMeans {
  readonly tables: Tables;
  readonly reels: readonly Reel[];
  readonly cycle: bigint;
  readonly mode: ModeOdds;
  readonly counted: readonly CountedPay[];
  private readonly budget: Budget;

  constructor(tables: Tables, rules: OddsRules, reels: readonly Reel[], budget: Budget) {
    this.tables = tables;
    this.reels = reels;
    this.cycle = cycleOf(reels);
    this.mode = rules.modes[tables.game.mode](tables);
    this.counted = rules.countedPays(tables);
    this.budget = budget;
  }

  /** Units added over the cycle, as total bets per spin. */
  perSpin(units: bigint): Amount {
    return ratio(units, this.cycle * BigInt(this.tables.unitsPerBet));
  }

  readonly wins = lazy((): WinTotals =>
    this.mode.totalWins(
      screensWhere(this.reels, countAwards(this.reels, [], this.budget), () => true),
      this.budget,
    ),
  );

  /** Each count alone: enough for averages, however many there are. */
  readonly eachCount = lazy(() =>
    this.counted.map((counted) => {
      const counter = countAwards(this.reels, [counted], this.budget);
      return {
        pay: this.perSpin(totalOver(counter, ({ units }) => units)),
        spins: ratio(
          totalOver(counter, ({ spins }) => BigInt(spins)),
          this.cycle,
        ),
      };
    }),
  );

  readonly meanPay = lazy(() => this.perSpin(sumOfWins(this.wins())).add(sum(this.eachCount().map(({ pay }) => pay))));

  readonly meanAward = lazy(() => sum(this.eachCount().map(({ spins }) => spins)));

  /** Screens by the number of free spins that they award, before any limit. */
  readonly awards = lazy(() => {
    const awarding = this.counted.filter(({ spins }) => spins.some(Boolean));
    const { values, screens } = countAwards(this.reels, awarding, this.budget.part());
    const awards = new Map<number, bigint>();
    values.forEach(({ spins }, state) => addCount(awards, spins, screens[state]!));
    return awards;
  });

  readonly triggerRate = lazy(() => ratio(this.cycle - (this.awards().get(0) ?? 0n), this.cycle));

  readonly allCounts = lazy(() => countAwards(this.reels, this.counted, this.budget.part()));

  /** The part of `meanPay` won on screens that award free spins. */
  readonly payOnTrigger = lazy(() => {
    const counter = this.allCounts();
    const wins = this.mode.totalWins(
      screensWhere(this.reels, counter, ({ spins }) => spins > 0),
      this.budget.part(),
    );
    return this.perSpin(sumOfWins(wins) + totalOver(counter, ({ units, spins }) => (spins > 0 ? units : 0n)));
  });

  readonly featurePays = lazy((feature: Feature) => feature.count(this.reels, this.budget));

  meanFeature(feature: Feature, spin: keyof FeaturePay = 'first'): Amount {
    return this.perSpin(totalOver(this.featurePays(feature), (pay) => BigInt(checkExact(this.tables, pay[spin]))));
  }
}
