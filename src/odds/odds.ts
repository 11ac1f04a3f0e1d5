import { ratio, writeAmount } from '../engine/amount.ts';
import type { Game } from '../engine/game.ts';
import { type Result, attempt } from '../engine/problem.ts';
import { NO_SPECIAL } from '../engine/scorer/round-state.ts';
import { unitsToBets } from '../engine/scorer/tables.ts';
import { Budget, STEPS } from './budget.ts';
import { payTimesFollowers } from './exact/bonus-length.ts';
import { type Model, type Special, agreed, modelsOf } from './exact/model.ts';
import { SpinSpread } from './exact/spin-spread.ts';
import type { Spin } from './exact/spin.ts';
import { type Figure, type Unavailable, exactly, orUnavailable, toNumber } from './figure.ts';
import { lazy } from './lazy.ts';
import { type OddsProblem, refuseOdds } from './reasons.ts';
import { type Returns, describeReturns } from './returns.ts';

/** One amount that the paid spin can pay. */
export interface PayChance {
  /** Total bets, as an exact amount and as a number. */
  pay: string;
  value: number;
  /** How many screens of the cycle pay it, and their share. */
  screens: string;
  chance: number;
}

export interface Odds extends Returns {
  hitRate: Figure;
  baseMaxPay: Figure;
  baseSd: Figure;
  roundSd: Figure;
  /** Of the paid spin, by rising pay. */
  distribution: { value: PayChance[] } | Unavailable;
}

type SpreadOf = (spin: Spin) => SpinSpread;

/** Below this share of the mean square, a variance is rounding noise. */
const NOISE = 1e-14;

function deviation(meanSquare: number, mean: number): number {
  const variance = meanSquare - mean ** 2;
  return variance > NOISE * meanSquare ? Math.sqrt(variance) : 0;
}

/** The mean square of a round's pay: each spin's own square, and twice each spin's pay times that of every later one. */
function roundMeanSquare(model: Model, draw: readonly Special[], spreadOf: SpreadOf): number {
  const { base, free, tables } = model;
  const paid = spreadOf(base).moments(NO_SPECIAL);
  const factor = toNumber(model.game.freeSpins.factor);
  const spins = toNumber(model.freeSpinsPerRound());
  const retriggering = new Map<number, number>();
  let [squares, meanLater] = [paid.meanSquare, 0];
  for (const { symbol, chance } of draw) {
    const { meanSquare, payByAward } = spreadOf(free).moments(symbol);
    const later = toNumber(model.freeSpin(symbol).mul(chance).mul(tables.unitsPerBet));
    squares += toNumber(chance) * spins * factor ** 2 * meanSquare;
    meanLater += later;
    for (const [award, pay] of payByAward)
      retriggering.set(award, (retriggering.get(award) ?? 0) + factor * pay * later);
  }
  const triggering = new Map([...paid.payByAward].map(([award, pay]) => [award, pay * meanLater]));
  return squares + 2 * payTimesFollowers(base, free, triggering, retriggering);
}

function listPays({ base, tables }: Model, spreadOf: SpreadOf): PayChance[] {
  return [...spreadOf(base).pays()]
    .sort(([a], [b]) => a - b)
    .map(([units, screens]) => ({
      pay: writeAmount(ratio(units, tables.unitsPerBet)),
      value: units / tables.unitsPerBet,
      screens: String(screens),
      chance: Number(screens) / Number(base.cycle),
    }));
}

function describeOdds(models: readonly Model[]): Odds {
  const returns = describeReturns(models);
  const first = models[0]!;
  const { unitsPerBet } = first.tables;
  const spreadOf = lazy((spin: Spin) => new SpinSpread(spin));

  // On every screen, highest ≤ sum ≤ product. So rules that agree on a mean agree on every pay behind it.
  const baseMean = (): number => toNumber(agreed(models, (model) => model.base.meanPay()));
  const baseSd = (): number => {
    const mean = baseMean();
    return deviation(spreadOf(first.base).moments(NO_SPECIAL).meanSquare / unitsPerBet ** 2, mean);
  };
  const roundSd = (): number => {
    if (!first.triggers) return baseSd();
    const mean = toNumber(agreed(models, (model) => model.rtp()));
    const [square, ...others] = first.draws.map((draw) => roundMeanSquare(first, draw, spreadOf));
    if (others.some((other) => Math.abs(other - square!) > 100 * NOISE * square!))
      refuseOdds({ code: 'unknown-special-weights' });
    return deviation(square! / unitsPerBet ** 2, mean);
  };
  const distribution = orUnavailable(() => {
    baseMean();
    return { value: listPays(first, spreadOf) };
  });
  return {
    ...returns,
    hitRate: orUnavailable(() => exactly(spreadOf(first.base).hitRate())),
    baseMaxPay: orUnavailable(() => {
      // The last two rules, product and highest, bound the other.
      const deciding = returns.baseRtp.value === null ? models.slice(-2) : [first];
      return exactly(agreed(deciding, ({ tables, base }) => unitsToBets(tables, spreadOf(base).maxPay())));
    }),
    baseSd: orUnavailable(() => ({ value: baseSd() })),
    roundSd: orUnavailable(() => ({ value: roundSd() })),
    distribution,
  };
}

/** Every exact figure. One that would take more than a few seconds is unavailable, and the others stand. */
export function computeOdds(game: Game): Result<Odds, OddsProblem> {
  return attempt(() => describeOdds(modelsOf(game, new Budget(STEPS.returns))));
}
