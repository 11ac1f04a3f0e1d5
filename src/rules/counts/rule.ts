import type { Mode } from '../../engine/files.ts';
import type { Rule } from '../../engine/rule.ts';
import { leastPaying, spreadByCount } from '../../engine/symbols.ts';
import { betsToUnits } from '../../engine/tables.ts';

/** A symbol that can pay, with its units by count. */
export interface CountRates {
  symbol: number;
  least: number;
  rates: Float64Array;
}

declare module '../../engine/added.ts' {
  interface Tables {
    countRates: readonly CountRates[];
  }
}

export const COUNT_MODES: readonly Mode[] = ['anywhere', 'cluster'];

/** What anywhere and cluster games share: a symbol pays by a number of cells. */
export const counts: Rule = {
  readGame: ({ mode }) => (COUNT_MODES.includes(mode) ? { winsSpanRows: true } : undefined),
  appliesTo: ({ mode }) => COUNT_MODES.includes(mode),
  compile(tables) {
    const { game, cellCount } = tables;
    const countRates = game.symbols.flatMap(({ pays }, symbol) => {
      const least = leastPaying(pays);
      if (least > cellCount) return [];
      return {
        symbol,
        least,
        rates: spreadByCount(pays!, cellCount, (rate) => betsToUnits(tables, rate.div(game.coinsPerBet))),
      };
    });
    return { countRates };
  },
};
