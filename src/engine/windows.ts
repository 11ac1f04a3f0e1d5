import type * as Added from './added.ts';
import { WORD_BITS, wordsFor } from './bits.ts';
import type { Reels } from './game.ts';
import { LIMITS } from './limits.ts';
import { withRules } from './rule.ts';
import type { Tables } from './tables.ts';

/**
 * What reels can show, each window summarised once. A calculator holds one window per reel and a
 * simulator one per stop; the scorer cannot tell which. Row masks have bit 0 for the top row.
 */
export interface Windows extends Added.Windows {
  tables: Tables;
  symbolCount: number;
  /** At `window * symbolCount + symbol`: the rows that count as the symbol, stand-ins included. */
  matched: Uint16Array;
  /** Likewise: the rows that show the symbol itself. */
  real: Uint16Array;
  /** At `window * symbolWords + word`: the symbols with `pays` that match at least one row. */
  held: Int32Array;
  symbolWords: number;
  /** At `window * LIMITS.height + row`: the symbol there. */
  cells: Uint8Array;
}

/** A screen for the scorer: the position in `Windows` of what each reel shows. */
export type Shown = Int32Array;

export function summarise(tables: Tables, contents: Reels): Windows {
  const { symbolCount } = tables;
  const symbolWords = wordsFor(symbolCount);
  const windows = {
    tables,
    symbolCount,
    matched: new Uint16Array(contents.length * symbolCount),
    real: new Uint16Array(contents.length * symbolCount),
    held: new Int32Array(contents.length * symbolWords),
    symbolWords,
    cells: new Uint8Array(contents.length * LIMITS.height),
  };
  contents.forEach((cells, window) => {
    windows.cells.set(cells, window * LIMITS.height);
    cells.forEach((cell, row) => {
      windows.real[window * symbolCount + cell]! |= 1 << row;
      for (const symbol of tables.countsAs[cell]!) {
        windows.matched[window * symbolCount + symbol]! |= 1 << row;
        windows.held[window * symbolWords + Math.floor(symbol / WORD_BITS)]! |= 1 << (symbol % WORD_BITS);
      }
    });
  });
  return withRules<Windows>(windows, tables.rulesInPlay, (rule, soFar) => rule.summarise?.(soFar, contents));
}

export function summariseScreen(tables: Tables, screen: Reels): [Windows, Shown] {
  return [summarise(tables, screen), Int32Array.from(screen.keys())];
}

export function matchedRows(windows: Windows, window: number, symbol: number): number {
  return windows.matched[window * windows.symbolCount + symbol]!;
}

export function realRows(windows: Windows, window: number, symbol: number): number {
  return windows.real[window * windows.symbolCount + symbol]!;
}

export function cellAt(windows: Windows, window: number, row: number): number {
  return windows.cells[window * LIMITS.height + row]!;
}
