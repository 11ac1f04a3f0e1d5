import { type Amount, ratio, sum } from '../../engine/amount.ts';
import type { Calculator } from '../../figures/calculator.ts';
import * as field from '../../figures/fields.ts';
import { quantity, roughly } from '../../i18n/quantity.ts';
import { possibleWays } from '../../rules/ways/listing.ts';
import { HEIGHTS, REELS } from './heights.ts';

/** Where each band of the chart starts. The last one holds the maximum alone. */
const BANDS = [64, 1000, 3000, 10_000, 30_000, 117_649];

export interface HeightChancesState {
  /** For each height, and the same on every reel. */
  weights: number[];
}

export interface HeightChancesView {
  meanHeight: Amount;
  /** Taken over every choice of heights, and not from the mean height. */
  meanWays: Amount;
  medianWays: number;
  belowMean: Amount;
  bands: { from: number; to: number; chance: Amount }[];
}

/** Each number of ways with its chance, in rising order. */
function chancesOfWays(weights: readonly number[], total: number): [ways: number, chance: Amount][] {
  let soFar = new Map([[1, 1]]);
  for (let reel = 0; reel < REELS; reel++) {
    const next = new Map<number, number>();
    for (const [ways, weight] of soFar) {
      HEIGHTS.forEach((height, at) => {
        const longer = possibleWays([ways, height]);
        next.set(longer, (next.get(longer) ?? 0) + weight * weights[at]!);
      });
    }
    soFar = next;
  }
  return [...soFar].sort(([a], [b]) => a - b).map(([ways, weight]) => [ways, ratio(weight, total ** REELS)]);
}

export const heightChances: Calculator<HeightChancesState, HeightChancesView> = {
  fields: { weights: field.rowOf(field.whole(1, 20), HEIGHTS.length) },
  defaults: { weights: HEIGHTS.map(() => 1) },
  compute({ weights }) {
    const total = weights.reduce((all, weight) => all + weight);
    const chances = chancesOfWays(weights, total);
    const chanceOf = (isIn: (ways: number) => boolean): Amount =>
      sum(chances.filter(([ways]) => isIn(ways)).map(([, chance]) => chance));
    const meanWays = sum(chances.map(([ways, chance]) => chance.mul(ways)));
    let reached = ratio(0);
    return {
      meanHeight: sum(HEIGHTS.map((height, at) => ratio(height * weights[at]!, total))),
      meanWays,
      medianWays: chances.find(([, chance]) => (reached = reached.add(chance)).gte(ratio(1, 2)))![0],
      belowMean: chanceOf((ways) => meanWays.gt(ways)),
      bands: BANDS.map((from, at) => {
        const to = (BANDS[at + 1] ?? from + 1) - 1;
        return { from, to, chance: chanceOf((ways) => ways >= from && ways <= to) };
      }),
    };
  },
  figures: ({ meanHeight, meanWays, medianWays, belowMean, bands }) => ({
    meanHeight: roughly('number', meanHeight),
    mean: roughly('ways', meanWays, 4),
    median: quantity('ways', medianWays),
    belowMean: roughly('percent', belowMean, 2),
    rarity: roughly('number', bands.at(-1)!.chance.inverse(), 6),
  }),
};
