import type { Amount } from '../../engine/amount.ts';
import { realRows } from '../../engine/windows.ts';
import type { Budget } from '../../solver/budget.ts';
import { type Counter, type CountingRule, buildCounter } from '../../solver/counter.ts';
import type { Figure } from '../../solver/figure.ts';
import type { FigureOf, Model } from '../../solver/model.ts';
import { refuseOdds } from '../../solver/reasons.ts';
import type { Reel } from '../../solver/reels.ts';
import type { Feature, FeatureDraw, FeaturePay } from '../../solver/rule.ts';
import { meanWithGrowth } from './growth.ts';
import { type Columns, expansionPay, joiningRows, pathsThrough } from './score.ts';

/** Counts the reels that hold the special symbol. Its state is whether one shows it, and then each one's height. */
function countExpansions(special: number, reels: readonly Reel[], budget: Budget): Counter<FeaturePay> {
  const { tables } = reels[0]!.windows;
  const oneEach = reels.map(() => 1);
  const columnsOf = ([, ...heights]: readonly number[], stored?: number[]): Columns => ({
    reels: heights.reduce((mask, height, reel) => mask | (Math.sign(height) << reel), 0),
    heights,
    stored,
  });
  const rule: CountingRule = {
    start: [0],
    see: ({ windows }, window) => [
      Math.sign(realRows(windows.landed, window, special)),
      joiningRows(windows, window, special) && windows.heights[window]!,
    ],
    add: ([anyReal, ...heights], [isReal, height]) => [anyReal! | isReal!, ...heights, height!],
    key: (state) =>
      String([
        state[0],
        state.filter(Boolean).length,
        ...[undefined, oneEach].map((stored) => pathsThrough(tables, columnsOf(state, stored))),
      ]),
  };
  const counter = buildCounter(reels, rule, budget);
  const payOf = (state: readonly number[], stored?: number[]): number =>
    state[0] ? expansionPay(tables, special, columnsOf(state, stored)) : 0;
  const values = counter.values.map((state) => ({
    first: payOf(state),
    later: payOf(state, oneEach),
    size: state.slice(1).filter(Boolean).length,
  }));
  return { ...counter, values };
}

export const specialSymbolDraw: FeatureDraw = {
  features: ({ expansion, symbols }) =>
    symbols.flatMap(({ isOrdinary, specialWeight }, special): Feature[] =>
      expansion && isOrdinary
        ? [
            {
              // With every field from the start, bonuses have one shape, which play is quicker on.
              bonus: { special, stored: undefined },
              weight: specialWeight,
              count: (reels, budget) => countExpansions(special, reels, budget),
              meanOverBonus: (base, free, budget) => meanWithGrowth(base, free, special, budget),
            },
          ]
        : [],
    ),
  ifChancesUnknown: { code: 'unknown-special-weights' },
  ifSpinsDiffer: { code: 'growing-columns' },
};

export interface SpecialValue {
  symbol: string;
  chance: Figure;
  /** The mean pay of one bonus with this special symbol, in total bets. */
  bonusPay: Figure;
  /** The game's RTP if this were always the special symbol. */
  rtp: Figure;
}

export interface SpecialFigures {
  /** Empty unless free spins with an expansion can be won. */
  specials: SpecialValue[];
  /** Where the chances of the special symbols are unknown: the least and the most that `rtp` can be. */
  rtpRange?: { low: Figure; high: Figure };
}

const freeRtpWith = (model: Model, feature: Feature): Amount => model.freeSpin(feature).mul(model.freeSpinsPerRound());
const rtpWith = (model: Model, feature: Feature): Amount => model.base.meanPay().add(freeRtpWith(model, feature));

export function specialFigures(
  { game, features, draws, triggers, totalWeight }: Model,
  figure: FigureOf,
): SpecialFigures {
  if (!triggers || features.length === 0) return { specials: [] };
  const isKnown = totalWeight.gt(0);
  const ranked = (model: Model): Feature[] =>
    model.features.toSorted((a, b) => model.freeSpin(a).compare(model.freeSpin(b)));
  const extreme = (end: number): Figure => figure((model) => rtpWith(model, ranked(model).at(end)!), draws.flat());
  return {
    specials: features.map((feature, index) => ({
      symbol: game.ids[feature.bonus.special!]!,
      chance: figure(() =>
        isKnown ? feature.weight.div(totalWeight) : refuseOdds(specialSymbolDraw.ifChancesUnknown),
      ),
      bonusPay: figure((model) => model.perTrigger(freeRtpWith(model, model.features[index]!)), [{ feature }]),
      rtp: figure((model) => rtpWith(model, model.features[index]!), [{ feature }]),
    })),
    ...(!isKnown && { rtpRange: { low: extreme(0), high: extreme(-1) } }),
  };
}
