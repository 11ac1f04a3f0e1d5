import { type Amount, ZERO, ratio } from '../amount.ts';
import type { FactorRule, Rules } from '../files.ts';
import type { Game } from '../game.ts';
import { rateInBets } from '../money.ts';
import { isOrdinary, standsFor } from '../symbols.ts';
import { WORD_BITS, wordsFor } from './bits.ts';
import { checkExact, refuseLongestAmount } from './exactness.ts';

/** Rules with nothing left unknown. */
export interface KnownRules extends Rules {
  wildFactors: FactorRule;
}

export interface ScatterTable {
  symbol: number;
  /** Units and free spins, by the number of cells that show it. */
  pays: Float64Array;
  spins: Float64Array;
}

/** A game as flat tables of safe integers. Pay is counted in units, `unitsPerBet` to a total bet. */
export interface Tables {
  game: Game;
  rules: KnownRules;
  reelCount: number;
  symbolCount: number;
  unitsPerBet: number;
  /** At `symbol * (reelCount + 1) + length`: the units that one way or line pays. */
  rates: Float64Array;
  /** No shorter run pays anything. */
  shortestRun: number;
  /** For each symbol in a cell, the symbols with `pays` that it counts as. */
  countsAs: readonly (readonly number[])[];
  /** 1 for a symbol that wilds can stand for. */
  ordinary: Uint8Array;
  factors: Float64Array;
  /** The distinct factors, ascending from 1. */
  factorLevels: readonly number[];
  scatters: readonly ScatterTable[];
  activeLines: number;
  lineWords: number;
  /** At `line * reelCount + reel`: the line's row, as a mask. */
  lineRows: Uint16Array;
  /** At `(rows * lineWords + word) * reelCount + reel`: the active lines that cross any of those rows. */
  linesThrough: Int32Array;
  /** The most free spins that one round can award; Infinity without a limit. */
  spinLimit: number;
  /** A free spin pays `pay / freeDivisor * freeMultiplier`; the units make the division exact. */
  freeMultiplier: number;
  freeDivisor: number;
  /** Infinity without a cap. */
  capUnits: number;
}

export function rateOf(tables: Tables, symbol: number, length: number): number {
  return tables.rates[symbol * (tables.reelCount + 1) + length]!;
}

export function unitsToBets(tables: Tables, units: number): Amount {
  return ratio(checkExact(tables.game, units), tables.unitsPerBet);
}

function commonDenominator(amounts: readonly Amount[]): bigint {
  return amounts.reduce((common, amount) => common * amount.mul(ratio(common)).d, 1n);
}

/** Spreads entries over every count: a count takes the highest entry not above it. */
function byCount<T>(entries: ReadonlyMap<number, T>, cells: number, toNumber: (entry: T) => number): Float64Array {
  const table = new Float64Array(cells + 1);
  for (let count = 1; count <= cells; count++) {
    table[count] = entries.has(count) ? toNumber(entries.get(count)!) : table[count - 1]!;
  }
  return table;
}

function indexLines(lines: Game['lines'], heights: Game['heights']): Int32Array {
  const words = wordsFor(lines.length);
  const through = new Int32Array((words << Math.max(...heights)) * heights.length);
  const at = (reel: number, rows: number, word: number): number => (rows * words + word) * heights.length + reel;
  heights.forEach((height, reel) => {
    lines.forEach((rows, line) => {
      through[at(reel, 1 << (rows[reel]! - 1), Math.floor(line / WORD_BITS))]! |= 1 << (line % WORD_BITS);
    });
    for (let rows = 1; rows < 1 << height; rows++) {
      const [top, others] = [rows & -rows, rows & (rows - 1)];
      for (let word = 0; word < words; word++) {
        through[at(reel, rows, word)] = through[at(reel, top, word)]! | through[at(reel, others, word)]!;
      }
    }
  });
  return through;
}

export function compile(game: Game, rules: KnownRules, activeLines = game.lines.length): Tables {
  const { symbols, heights, freeSpins } = game;
  const lengths = Array.from({ length: heights.length + 1 }, (_, length) => length);
  const rates = symbols.flatMap(({ pays }) =>
    lengths.map((length) => rateInBets(game, activeLines, pays?.get(length) ?? ZERO)),
  );
  const scatterPays = symbols.flatMap(({ scatter }) => [...(scatter?.pays.values() ?? [])]);
  const unitsPerBet = commonDenominator([...rates, ...scatterPays, game.cap ?? ZERO]) * freeSpins.factor.d;
  const toSafe = (whole: bigint): number =>
    whole <= Number.MAX_SAFE_INTEGER ? Number(whole) : refuseLongestAmount(game);
  const toUnits = (bets: Amount): number => toSafe(bets.mul(ratio(unitsPerBet)).n);
  const cells = heights.reduce((total, height) => total + height);
  const factors = symbols.map(({ wild }) => wild?.factor ?? 1);
  const lines = game.lines.slice(0, activeLines);

  return {
    game,
    rules,
    reelCount: heights.length,
    symbolCount: symbols.length,
    unitsPerBet: toSafe(unitsPerBet),
    rates: Float64Array.from(rates, toUnits),
    shortestRun: lengths.find((length) => symbols.some(({ pays }) => pays?.get(length)?.gt(0))) ?? heights.length,
    countsAs: symbols.map((cell) =>
      symbols.flatMap((symbol, index) => (symbol.pays && (symbol === cell || standsFor(cell, symbol)) ? index : [])),
    ),
    ordinary: Uint8Array.from(symbols, (symbol) => Number(isOrdinary(symbol))),
    factors: Float64Array.from(factors),
    factorLevels: [...new Set([1, ...factors])].sort((a, b) => a - b),
    scatters: symbols.flatMap(({ scatter }, symbol) =>
      scatter
        ? { symbol, pays: byCount(scatter.pays, cells, toUnits), spins: byCount(scatter.freeSpins, cells, Number) }
        : [],
    ),
    activeLines,
    lineWords: wordsFor(activeLines),
    lineRows: Uint16Array.from(lines.flat(), (row) => 1 << (row - 1)),
    linesThrough: indexLines(lines, heights),
    spinLimit: freeSpins.limit ?? Infinity,
    freeMultiplier: toSafe(freeSpins.factor.n),
    freeDivisor: Number(freeSpins.factor.d),
    capUnits: game.cap ? toUnits(game.cap) : Infinity,
  };
}
