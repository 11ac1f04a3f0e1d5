import type { Tables } from '../../engine/tables.ts';
import type { Figure } from '../../solver/figure.ts';
import type { FigureOf, Model } from '../../solver/model.ts';
import type { CountedPay } from '../../solver/rule.ts';
import { scattersIn } from './score.ts';

export function scatterCounts({ scatters = [] }: Tables): CountedPay[] {
  return scatters.map((scatter) => ({
    ...scatter,
    countIn: (windows, window) => scattersIn(windows, window, scatter.symbol),
  }));
}

export interface ScatterContribution {
  kind: 'scatter';
  symbol: string;
  rtp: Figure;
}

export function scatterContributions(
  { game, tables: { scatters = [] } }: Model,
  figure: FigureOf,
): ScatterContribution[] {
  return scatters.map(({ symbol }, index) => ({
    kind: 'scatter',
    symbol: game.ids[symbol]!,
    rtp: figure(({ base }) => base.meanCounted(index)),
  }));
}
