import type { Figure } from '../../solver/figure.ts';
import type { FigureOf, Model } from '../../solver/model.ts';

export interface BuyFigures {
  /** Where there is a buy: the mean pay of a round that awards free spins, over the cost. */
  buyRtp?: Figure;
}

export function buyFigures({ game: { buyCost }, draws }: Model, figure: FigureOf): BuyFigures {
  if (!buyCost) return {};
  return { buyRtp: figure((model) => model.payOfTrigger().div(buyCost), draws.flat()) };
}
