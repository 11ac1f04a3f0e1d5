import type { Figure } from '../../solver/figure.ts';
import type { FigureOf, Model } from '../../solver/model.ts';
import { totalOfEntry } from '../../solver/awards.ts';

export interface CountContribution {
  kind: 'count';
  symbol: string;
  /** An entry of the paytable, which covers the counts up to the next. */
  count: number;
  rtp: Figure;
}

export function countContributions(
  { game, tables: { countRates = [] } }: Model,
  figure: FigureOf,
): CountContribution[] {
  return countRates.flatMap(({ symbol }) => {
    const { id, pays } = game.symbols[symbol]!;
    return [...pays!.keys()].map((count) => ({
      kind: 'count' as const,
      symbol: id,
      count,
      rtp: figure(({ base }) => base.perSpin(totalOfEntry(base.wins('units')[symbol]!, pays!.keys(), count))),
    }));
  });
}
