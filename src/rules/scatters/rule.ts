import type { Amount, AmountInput } from '../../engine/amount.ts';
import type { GameFile } from '../../engine/files.ts';
import type { Rule } from '../../engine/rule.ts';
import { readRates, spreadByCount } from '../../engine/symbols.ts';
import { betsToUnits } from '../../engine/tables.ts';
import { type ScatterWin, scoreScatters } from './score.ts';

declare module '../../engine/added.ts' {
  interface SymbolFile {
    scatter?: { pays?: Record<string, AmountInput>; freeSpins?: Record<string, number> };
  }
  interface GameSymbol {
    scatter?: { pays: ReadonlyMap<number, Amount>; freeSpins: ReadonlyMap<number, number> };
  }
  interface Tables {
    /** Units and free spins, by the number of cells that show the symbol. */
    scatters: readonly { symbol: number; pays: Float64Array; spins: Float64Array }[];
  }
  interface Wins {
    scatter: ScatterWin;
  }
}

export function awardsFreeSpins({ symbols }: GameFile): boolean {
  return symbols.some(({ scatter }) => Object.values(scatter?.freeSpins ?? {}).some((spins) => spins > 0));
}

/** A scatter pays, or awards free spins, by its count anywhere on the screen. */
export const scatters: Rule = {
  readSymbol: ({ scatter }, _, path) =>
    scatter && {
      isOrdinary: false,
      scatter: {
        pays: readRates(scatter.pays ?? {}, [...path, 'scatter', 'pays']),
        freeSpins: new Map(Object.entries(scatter.freeSpins ?? {}).map(([count, spins]) => [Number(count), spins])),
      },
    },
  appliesTo: ({ symbols }) => symbols.some(({ scatter }) => scatter),
  amounts: ({ symbols }) =>
    symbols.flatMap(({ scatter }, index) =>
      [...(scatter?.pays ?? [])].map(([count, amount]) => ({
        amount,
        path: ['symbols', index, 'scatter', 'pays', `${count}`],
        bets: amount,
      })),
    ),
  compile(tables) {
    const cells = tables.cellCount;
    const toUnits = (bets: Amount): number => betsToUnits(tables, bets);
    return {
      scatters: tables.game.symbols.flatMap(({ scatter }, symbol) =>
        scatter
          ? {
              symbol,
              pays: spreadByCount(scatter.pays, cells, toUnits),
              spins: spreadByCount(scatter.freeSpins, cells, Number),
            }
          : [],
      ),
    };
  },
  score: scoreScatters,
};
