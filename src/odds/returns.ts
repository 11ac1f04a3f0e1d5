import { type Amount, sum } from '../engine/amount.ts';
import type { Game } from '../engine/game.ts';
import { type Result, attempt } from '../engine/problem.ts';
import { Budget, STEPS } from './budget.ts';
import { type Model, agreed, modelsOf } from './exact/model.ts';
import { type Figure, exactly, orUnavailable } from './figure.ts';
import { type OddsProblem, refuseOdds } from './reasons.ts';

/** What one kind of win on the paid spin adds to the RTP. */
export type Contribution =
  { kind: 'run'; symbol: string; length: number; rtp: Figure } | { kind: 'scatter'; symbol: string; rtp: Figure };

export interface SpecialValue {
  symbol: string;
  chance: Figure;
  /** The mean pay of one bonus with this special symbol, in total bets. */
  bonusPay: Figure;
  /** The game's RTP if this were always the special symbol. */
  rtp: Figure;
}

/** The figures that need no distribution. All are exact, use every line and come before the cap. */
export interface Returns {
  /** Whether the game has a cap, which these figures leave out. */
  beforeCap: boolean;
  /** The number of equally likely paid screens. */
  cycle: string;
  rtp: Figure;
  /** The paid spin's share of `rtp`, and the free spins' share. */
  baseRtp: Figure;
  freeRtp: Figure;
  triggerRate: Figure;
  /** Adds up to `baseRtp`; wins that never come are left out. */
  contributions: Contribution[];
  /** Where free spins can be won: how many a bonus plays on average, and what it pays. */
  bonus?: { spins: Figure; pay: Figure };
  /** Empty unless free spins with an expansion can be won. */
  specials: SpecialValue[];
  /** Where the chances of the special symbols are unknown: the least and the most that `rtp` can be. */
  rtpRange?: { low: Figure; high: Figure };
  /** Where there is a buy: the mean pay of a round that awards free spins, over the cost. */
  buyRtp?: Figure;
}

type FigureOf = (amountOf: (model: Model) => Amount) => Figure;

function listContributions({ game, tables, base }: Model, figure: FigureOf): Contribution[] {
  const runs = base.paths.paying.flatMap((symbol) =>
    [...game.symbols[symbol]!.pays!.keys()].map((length): Contribution => ({
      kind: 'run',
      symbol: game.ids[symbol]!,
      length,
      rtp: figure((model) => model.base.perSpin(model.base.wins()[symbol]![length]!)),
    })),
  );
  const scatters = tables.scatters.map(({ symbol }, index): Contribution => ({
    kind: 'scatter',
    symbol: game.ids[symbol]!,
    rtp: figure((model) => model.base.scatters()[index]!.pay),
  }));
  return [...runs, ...scatters].filter(({ rtp }) => rtp.value !== 0);
}

const freeRtpWith = (model: Model, special: number): Amount => model.freeSpin(special).mul(model.freeSpinsPerRound());
const rtpWith = (model: Model, special: number): Amount => model.base.meanPay().add(freeRtpWith(model, special));

function describeBonus({ game, candidates, hasWeights }: Model, figure: FigureOf): Partial<Returns> {
  const weightOf = (symbol: number): Amount => game.symbols[symbol]!.specialWeight;
  const ranked = (model: Model): number[] =>
    candidates.toSorted((a, b) => model.freeSpin(a).compare(model.freeSpin(b)));
  const extreme = (end: number): Figure => figure((model) => rtpWith(model, ranked(model).at(end)!));
  return {
    bonus: {
      spins: figure((model) => model.perTrigger(model.freeSpinsPerRound())),
      pay: figure((model) => model.perTrigger(model.freeRtp())),
    },
    specials: candidates.map((symbol) => ({
      symbol: game.ids[symbol]!,
      chance: figure(() =>
        hasWeights
          ? weightOf(symbol).div(sum(candidates.map(weightOf)))
          : refuseOdds({ code: 'unknown-special-weights' }),
      ),
      bonusPay: figure((model) => model.perTrigger(freeRtpWith(model, symbol))),
      rtp: figure((model) => rtpWith(model, symbol)),
    })),
    ...(candidates.length > 0 && !hasWeights && { rtpRange: { low: extreme(0), high: extreme(-1) } }),
  };
}

/** Refuses free spins that never end; any other obstacle costs only the figures that it touches. */
export function describeReturns(models: readonly Model[]): Returns {
  const first = models[0]!;
  const { cap, buyCost } = first.game;
  const { triggers } = first;
  if (first.tables.spinLimit === Infinity) first.freeSpinsPerRound();
  const figure: FigureOf = (amountOf) => orUnavailable(() => exactly(agreed(models, amountOf)));
  return {
    beforeCap: cap !== undefined,
    cycle: String(first.base.cycle),
    baseRtp: figure((model) => model.base.meanPay()),
    rtp: figure((model) => model.rtp()),
    freeRtp: figure((model) => model.freeRtp()),
    triggerRate: figure(() => first.base.triggerRate()),
    contributions: listContributions(first, figure),
    specials: [],
    ...(triggers && describeBonus(first, figure)),
    ...(buyCost && {
      buyRtp: figure((model) => model.perTrigger(model.freeRtp().add(model.base.payOnTrigger())).div(buyCost)),
    }),
  };
}

/** RTP and its parts. A few milliseconds for a usual game, and a few seconds at the limits. */
export function computeReturns(game: Game): Result<Returns, OddsProblem> {
  return attempt(() => describeReturns(modelsOf(game, new Budget(STEPS.returns))));
}

/** For a main thread: the same result, or undefined as soon as it proves to need more than about a frame. */
export function computeReturnsIfQuick(game: Game): Result<Returns, OddsProblem> | undefined {
  const budget = new Budget(STEPS.quick);
  const result = attempt<Returns, OddsProblem>(() => describeReturns(modelsOf(game, budget)));
  return budget.isSpent ? undefined : result;
}
