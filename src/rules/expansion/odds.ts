import type { Amount } from '../../engine/amount.ts';
import { realRows } from '../../engine/windows.ts';
import type { Budget } from '../../solver/budget.ts';
import { type Counter, type CountingRule, buildCounter } from '../../solver/counter.ts';
import type { Figure } from '../../solver/figure.ts';
import type { FigureOf, Model } from '../../solver/model.ts';
import { refuseOdds } from '../../solver/reasons.ts';
import type { Reel } from '../../solver/reels.ts';
import type { Feature, FeatureDraw, FeaturePay } from '../../solver/rule.ts';
import { expansionPay, joiningRows } from './score.ts';

/** Counts the reels that hold the special symbol. Reels of one height stand for one another. */
function countExpansions(special: number, reels: readonly Reel[], budget: Budget): Counter<FeaturePay> {
  const { tables } = reels[0]!.windows;
  const { heights } = tables.game;
  const rule: CountingRule = {
    start: [0, 0],
    see: ({ windows }, window) => [joiningRows, realRows].map((rows) => Math.sign(rows(windows, window, special))),
    add: ([mask, anyReal], [joins, isReal], reel) => [mask! | (joins! << reel), anyReal! | isReal!],
    key: ([mask, anyReal]) => `${anyReal}:${heights.filter((_, reel) => mask! & (1 << reel)).sort()}`,
  };
  const counter = buildCounter(reels, rule, budget);
  const oneEach = heights.map(() => 1);
  const values = counter.values.map(([mask, anyReal]) => (anyReal ? mask! : 0));
  return {
    ...counter,
    values: values.map((mask) => ({
      first: expansionPay(tables, special, mask),
      later: expansionPay(tables, special, mask, oneEach),
    })),
  };
}

export const specialSymbolDraw: FeatureDraw = {
  features: ({ expansion, symbols }) =>
    symbols.flatMap(({ isOrdinary, specialWeight }, special): Feature[] =>
      expansion && isOrdinary
        ? [
            {
              bonus: { special },
              weight: specialWeight,
              count: (reels, budget) => countExpansions(special, reels, budget),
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

export function specialFigures({ game, features, triggers, totalWeight }: Model, figure: FigureOf): SpecialFigures {
  if (!triggers || features.length === 0) return { specials: [] };
  const isKnown = totalWeight.gt(0);
  const ranked = (model: Model): Feature[] =>
    model.features.toSorted((a, b) => model.freeSpin(a).compare(model.freeSpin(b)));
  const extreme = (end: number): Figure => figure((model) => rtpWith(model, ranked(model).at(end)!));
  return {
    specials: features.map(({ bonus, weight }, index) => ({
      symbol: game.ids[bonus.special!]!,
      chance: figure(() => (isKnown ? weight.div(totalWeight) : refuseOdds(specialSymbolDraw.ifChancesUnknown))),
      bonusPay: figure((model) => model.perTrigger(freeRtpWith(model, model.features[index]!))),
      rtp: figure((model) => rtpWith(model, model.features[index]!)),
    })),
    ...(!isKnown && { rtpRange: { low: extreme(0), high: extreme(-1) } }),
  };
}
