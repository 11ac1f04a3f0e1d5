import type { Amount } from '../../engine/amount.ts';
import type { Mode } from '../../engine/files.ts';
import { type Path, refuse } from '../../engine/problem.ts';
import type { Rule } from '../../engine/rule.ts';
import { leastPaying } from '../../engine/symbols.ts';
import { betsToUnits, ratesPerBet } from '../../engine/tables.ts';

declare module '../../engine/added.ts' {
  interface Tables {
    /** At `symbol * (reelCount + 1) + length`: the units that one way or line pays. */
    rates: Float64Array;
    /** No shorter run pays anything. */
    shortestRun: number;
  }
  interface Causes {
    runs:
      | { code: 'missing-length'; length: number; reels: number }
      | { code: 'length-past-reels'; length: number; reels: number };
  }
}

export const RUN_MODES: readonly Mode[] = ['ways', 'lines'];

function checkLengths(pays: ReadonlyMap<number, Amount>, reels: number, path: Path): void {
  for (const length of pays.keys()) {
    if (length > reels) refuse({ code: 'length-past-reels', length, reels }, path);
  }
  for (let length = leastPaying(pays); length <= reels; length++) {
    if (!pays.has(length)) refuse({ code: 'missing-length', length, reels }, path);
  }
}

/** What ways and lines share: a symbol pays by the length of its run from reel 1. */
export const runs: Rule = {
  readGame(_, { mode, symbols, heights }): undefined {
    if (!RUN_MODES.includes(mode)) return;
    symbols.forEach(({ pays }, index) => pays && checkLengths(pays, heights.length, ['symbols', index, 'pays']));
  },
  appliesTo: ({ mode }) => RUN_MODES.includes(mode),
  compile(tables) {
    const { game, settings, reelCount, symbolCount } = tables;
    const perBet = ratesPerBet(game, settings);
    const rates = new Float64Array(symbolCount * (reelCount + 1));
    game.symbols.forEach(({ pays }, symbol) =>
      pays?.forEach(
        (rate, length) => (rates[symbol * (reelCount + 1) + length] = betsToUnits(tables, rate.div(perBet))),
      ),
    );
    return { rates, shortestRun: Math.min(reelCount, ...game.symbols.map(({ pays }) => leastPaying(pays))) };
  },
};
