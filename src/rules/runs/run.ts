import type { OpenRows } from '../../engine/bits.ts';
import type { Tables } from '../../engine/tables.ts';
import { type Shown, type Windows, matchedRows } from '../../engine/windows.ts';
import type { WinBase } from '../../engine/wins.ts';

export interface RunWin extends WinBase {
  length: number;
}

export function rateOf(tables: Tables, symbol: number, length: number): number {
  return tables.rates[symbol * (tables.reelCount + 1) + length]!;
}

/** Where a run ends: the number of leading reels on which an open row counts as the symbol. */
export function runLength(windows: Windows, shown: Shown, symbol: number, through: OpenRows): number {
  let length = 0;
  while (length < shown.length && (matchedRows(windows, shown[length]!, symbol) & through[length]!) !== 0) length++;
  return length;
}

/** One word of the symbols that are worth scoring: the others are missing from a reel that every paying run crosses. */
export function contenders({ tables, held, symbolWords }: Windows, shown: Shown, word: number): number {
  const { shortestRun } = tables;
  let symbols = -1;
  for (let reel = 0; reel < shortestRun; reel++) symbols &= held[shown[reel]! * symbolWords + word]!;
  return symbols;
}
