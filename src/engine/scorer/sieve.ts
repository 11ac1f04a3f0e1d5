import { ROW_COUNT, WORD_BITS, lowestBit } from './bits.ts';
import type { Tables } from './tables.ts';
import { type Windows, matchedRows, realRows } from './windows.ts';

/** Per window: four words of marks, and the number of scatters. */
const STRIDE = 5;
const MARKS = 4 * WORD_BITS;

/** The lines that cross any of the rows, numbered from 0; in a ways game, one line stands for all the ways. */
function linesCrossing({ game, linesThrough, lineWords, reelCount }: Tables, reel: number, rows: number): number[] {
  const lines = game.mode === 'ways' && rows !== 0 ? [0] : [];
  for (let word = 0; word < lineWords; word++) {
    const crossing = linesThrough[(rows * lineWords + word) * reelCount + reel]!;
    for (let rest = crossing; rest !== 0; rest &= rest - 1) lines.push(word * WORD_BITS + lowestBit(rest));
  }
  return lines;
}

/**
 * Picks out paid screens that surely win nothing, far faster than scoring them. A window has a mark for each symbol
 * that it puts on each line, and a run needs one mark on all its first reels. In a large game pairs share a mark,
 * which only lets more screens through to the scorer.
 */
export class Sieve {
  private readonly table: Int32Array;
  private readonly reelCount: number;
  private readonly fewestScatters: number;
  private readonly reelsToRead: number;
  private readonly usesOneWord: boolean;

  /** `reels` gives the reel of each window. */
  constructor(windows: Windows, reels: readonly number[]) {
    const { tables } = windows;
    const { scatters, symbolCount, shortestRun, reelCount } = tables;
    const table = new Int32Array(reels.length * STRIDE);
    reels.forEach((reel, window) => {
      const at = window * STRIDE;
      for (const { symbol } of scatters) table[at + 4]! += ROW_COUNT[realRows(windows, window, symbol)]!;
      if (reel >= shortestRun || tables.activeLines > MARKS) return void table.fill(-1, at, at + 4);
      for (let symbol = 0; symbol < symbolCount; symbol++) {
        for (const line of linesCrossing(tables, reel, matchedRows(windows, window, symbol))) {
          const mark = (line * symbolCount + symbol) % MARKS;
          table[at + Math.floor(mark / WORD_BITS)]! |= 1 << (mark % WORD_BITS);
        }
      }
    });
    const firstCounts = scatters.map(({ pays, spins }) => pays.findIndex((pay, count) => pay + spins[count]! > 0));
    this.table = table;
    this.usesOneWord = symbolCount * Math.max(1, tables.activeLines) <= WORD_BITS;
    this.reelCount = reelCount;
    this.fewestScatters = Math.min(0xff, ...firstCounts.filter((count) => count > 0));
    this.reelsToRead = scatters.length > 0 ? reelCount : shortestRun;
  }

  /** `screens` lists windows, screen after screen. Writes the numbers of those that may win, and returns how many. */
  sift(screens: Int32Array, count: number, kept: Int32Array): number {
    const { table, reelCount, reelsToRead, fewestScatters } = this;
    const later = this.usesOneWord ? 0 : -1;
    let keptCount = 0;
    for (let screen = 0; screen < count; screen++) {
      let a = -1;
      let b = later;
      let c = later;
      let d = later;
      let scatters = 0;
      for (let reel = 0; reel < reelsToRead; reel++) {
        const at = screens[screen * reelCount + reel]! * STRIDE;
        a &= table[at]!;
        scatters += table[at + 4]!;
        if (later === 0) continue;
        b &= table[at + 1]!;
        c &= table[at + 2]!;
        d &= table[at + 3]!;
      }
      // Sign bits in place of an `if`, which the processor would guess wrong half the time.
      const marks = a | b | c | d;
      kept[keptCount] = screen;
      keptCount += (marks | (0 - marks) | (fewestScatters - 1 - scatters)) >>> 31;
    }
    return keptCount;
  }
}
