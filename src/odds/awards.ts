import type { StripSet } from '../engine/game.ts';
import { Budget, STEPS } from '../solver/budget.ts';
import { countAwards } from '../solver/counted-pays.ts';
import { totalOver } from '../solver/counter.ts';
import { type Model, agreed } from '../solver/model.ts';
import type { Feature, WinTotals } from '../solver/rule.ts';

/** How often each count of each counted pay came, in so many spins. */
export interface CountTally {
  /** A whole cycle, or those sampled. */
  spins: bigint;
  /** At `[table][count]`. Where spins were played, only the counts that pay or award are kept. */
  counted: readonly (readonly bigint[])[];
}

/** The same, with the paytable's wins. Units come before the free-spin factor. */
export interface WinTally extends CountTally {
  hits: WinTotals;
  units: WinTotals;
}

export function tallyCounts(model: Model, set: StripSet): CountTally {
  const spin = model[set];
  const counted = spin.counted.map((pay, table) => {
    if (model.rules.goesOn(model.game)) return spin.countHits(table);
    // The solver merges counts that pay alike; a pay that differs for each keeps them apart.
    const byCount = { ...pay, pays: pay.pays.map((_, count) => count) };
    const counter = countAwards(spin.reels, [byCount], new Budget(STEPS.part));
    return Array.from(pay.pays, (_, count) => totalOver(counter, ({ counts }) => BigInt(counts[0] === count)));
  });
  return { spins: spin.cycle, counted };
}

/** Refuses where the wins depend on what the game leaves unknown. */
export function tallyWins(models: readonly Model[], set: StripSet): WinTally {
  agreed(models, (model) => model[set].meanPay());
  const spin = models[0]![set];
  return { ...tallyCounts(models[0]!, set), hits: spin.wins('hits'), units: spin.wins('units') };
}

/** A feature's wins of one size, over the cycle of a first free spin. */
export function tallyFeature({ free }: Model, feature: Feature, size: number): { hits: bigint; units: bigint } {
  const total = (measure: (units: number) => number | boolean): bigint =>
    totalOver(free.featurePays(feature), (pay) => BigInt(pay.size === size && measure(pay.first)));
  return { hits: total(Boolean), units: total(Number) };
}
