import { ratio, writeAmount } from '../engine/amount.ts';
import type { Game } from '../engine/game.ts';
import { type Result, attempt } from '../engine/problem.ts';
import { unitsToBets } from '../engine/tables.ts';
import { ODDS_RULES } from '../rulebook/odds.ts';
import { payTimesFollowers } from '../solver/bonus-length.ts';
import { Budget, STEPS } from '../solver/budget.ts';
import type { Censuses } from '../solver/censuses.ts';
import { type Figure, type Unavailable, exactly, orUnavailable, toNumber } from '../solver/figure.ts';
import { lazy } from '../solver/lazy.ts';
import { type Drawn, type Model, agreed, modelsOf } from '../solver/model.ts';
import { type OddsProblem, refuseOdds } from '../solver/reasons.ts';
import type { SpinMeans } from '../solver/spin-means.ts';
import { SpinSpread } from '../solver/spin-spread.ts';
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

type SpreadOf = (spin: SpinMeans) => SpinSpread;

/** Below this share of the mean square, a variance is rounding noise. */
const NOISE = 1e-14;

function deviation(meanSquare: number, mean: number): number {
  const variance = meanSquare - mean ** 2;
  return variance > NOISE * meanSquare ? Math.sqrt(variance) : 0;
}

/** The mean square of a round's pay: each spin's own square, and twice each spin's pay times that of every later one. */
function roundMeanSquare(model: Model, draw: readonly Drawn[], spreadOf: SpreadOf): number {
  const { base, free, tables } = model;
  const paid = spreadOf(base).moments();
  const factor = toNumber(model.game.freeSpins.factor);
  const spins = toNumber(model.freeSpinsPerRound());
  const retriggering = new Map<number, number>();
  let [squares, meanLater] = [paid.meanSquare, 0];
  for (const { feature, chance } of draw) {
    const { meanSquare, payByAward } = spreadOf(free).moments(feature);
    const later = toNumber(model.freeSpin(feature).mul(chance).mul(tables.unitsPerBet));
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
  const spreadOf = lazy((spin: SpinMeans) => new SpinSpread(spin));

  // The models' pays are in one order on every screen, so models that agree on a mean agree on every pay behind it.
  const baseMean = (): number => toNumber(agreed(models, (model) => model.base.meanPay()));
  const baseSd = (): number => {
    const mean = baseMean();
    return deviation(spreadOf(first.base).moments().meanSquare / unitsPerBet ** 2, mean);
  };
  const roundSd = (): number => {
    if (!first.triggers) return baseSd();
    const mean = toNumber(agreed(models, (model) => model.rtp()));
    const [square, ...others] = first.draws.map((draw) => roundMeanSquare(first, draw, spreadOf));
    if (others.some((other) => Math.abs(other - square!) > 100 * NOISE * square!))
      refuseOdds(first.rules.draw.ifChancesUnknown);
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
      // On a screen as it lands, the last two models bound the others.
      const deciding = returns.baseRtp.value === null ? models.slice(first.base.mode ? -2 : 0) : [first];
      return exactly(agreed(deciding, ({ tables, base }) => unitsToBets(tables, spreadOf(base).maxPay())));
    }),
    baseSd: orUnavailable(() => ({ value: baseSd() })),
    roundSd: orUnavailable(() => ({ value: roundSd() })),
    distribution,
  };
}

/** Every exact figure. One that would take more than a few seconds is unavailable, and the others stand. */
export function computeOdds(game: Game, censuses?: Censuses): Result<Odds, OddsProblem> {
  return attempt(() => describeOdds(modelsOf(game, ODDS_RULES, new Budget(STEPS.returns), censuses)));
}
