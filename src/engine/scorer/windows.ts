import type { Reels } from '../game.ts';
import { LIMITS } from '../limits.ts';
import { WORD_BITS, wordsFor } from './bits.ts';
import type { Tables } from './tables.ts';

/**
 * What reels can show, each window summarised once. A calculator holds one window per reel and a
 * simulator one per stop; the scorer cannot tell which. Row masks have bit 0 for the top row.
 */
export interface Windows {
  tables: Tables;
  /** At `window * symbolCount + symbol`: the rows that count as the symbol, wilds included. */
  matched: Uint16Array;
  /** Likewise: the rows that show the symbol itself. */
  real: Uint16Array;
  /** Likewise, packed for the ways scorer: see `countsOf`. */
  counts: Uint16Array;
  /** At `window * symbolWords + word`: the symbols with `pays` that match at least one row. */
  held: Int32Array;
  symbolWords: number;
  /** Per window: the rows whose wild has a factor above 1. */
  boosted: Uint16Array;
  /** At `window * LIMITS.height + row`: the symbol there. */
  cells: Uint8Array;
}

/** A screen for the scorer: the position in `Windows` of what each reel shows. */
export type Shown = Int32Array;

/** Three counts of 4 bits: the cells that match, the wilds among them, and those with a factor above 1. */
function countsOf(isWild: boolean, hasFactor: boolean): number {
  return 0x001 + (isWild ? 0x010 : 0) + (hasFactor ? 0x100 : 0);
}

export function summarise(tables: Tables, contents: Reels): Windows {
  const { symbolCount } = tables;
  const symbolWords = wordsFor(symbolCount);
  const windows: Windows = {
    tables,
    matched: new Uint16Array(contents.length * symbolCount),
    real: new Uint16Array(contents.length * symbolCount),
    counts: new Uint16Array(contents.length * symbolCount),
    held: new Int32Array(contents.length * symbolWords),
    symbolWords,
    boosted: new Uint16Array(contents.length),
    cells: new Uint8Array(contents.length * LIMITS.height),
  };
  contents.forEach((cells, window) => {
    windows.cells.set(cells, window * LIMITS.height);
    cells.forEach((cell, row) => {
      windows.real[window * symbolCount + cell]! |= 1 << row;
      if (tables.factors[cell]! > 1) windows.boosted[window]! |= 1 << row;
      for (const symbol of tables.countsAs[cell]!) {
        windows.matched[window * symbolCount + symbol]! |= 1 << row;
        windows.counts[window * symbolCount + symbol]! += countsOf(cell !== symbol, tables.factors[cell]! > 1);
        windows.held[window * symbolWords + Math.floor(symbol / WORD_BITS)]! |= 1 << (symbol % WORD_BITS);
      }
    });
  });
  return windows;
}

export function summariseScreen(tables: Tables, screen: Reels): [Windows, Shown] {
  return [summarise(tables, screen), Int32Array.from(screen.keys())];
}

export function matchedRows(windows: Windows, window: number, symbol: number): number {
  return windows.matched[window * windows.tables.symbolCount + symbol]!;
}

export function realRows(windows: Windows, window: number, symbol: number): number {
  return windows.real[window * windows.tables.symbolCount + symbol]!;
}

export function factorAt(windows: Windows, window: number, row: number): number {
  return windows.tables.factors[windows.cells[window * LIMITS.height + row]!]!;
}

/** One word of the symbols whose run is long enough that it might pay. */
export function contenders({ tables, held, symbolWords }: Windows, shown: Shown, word: number): number {
  const { shortestRun } = tables;
  let symbols = -1;
  for (let reel = 0; reel < shortestRun; reel++) symbols &= held[shown[reel]! * symbolWords + word]!;
  return symbols;
}

/** The number of leading reels that hold the symbol or a wild that stands for it. */
export function runLength(windows: Windows, shown: Shown, symbol: number): number {
  let length = 0;
  while (length < shown.length && matchedRows(windows, shown[length]!, symbol) !== 0) length++;
  return length;
}
