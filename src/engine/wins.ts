import type * as Added from './added.ts';
import { type Amount, ONE } from './amount.ts';
import { listBits } from './bits.ts';
import { type Tables, unitsToBets } from './tables.ts';

/** Reels, rows and lines are numbered from 1. */
export interface WinBase {
  symbol: string;
  /** Total bets, above 0. */
  pay: Amount;
  /** The free-spin factor that `pay` includes; 1 in a paid spin. */
  freeFactor: Amount;
  /** For every reel, the rows that take part. */
  rows: number[][];
}

export type Win = Added.Wins[keyof Added.Wins];

/** Collects one spin's wins with their working, when an explanation is wanted. */
export class WinLog {
  readonly wins: Win[] = [];
  private readonly tables: Tables;
  private readonly freeFactor: Amount;

  constructor(tables: Tables, isFree: boolean) {
    this.tables = tables;
    this.freeFactor = isFree ? tables.game.freeSpins.factor : ONE;
  }

  /** Units before the free-spin factor, as total bets after it. */
  payOf(units: number): Amount {
    return unitsToBets(this.tables, units).mul(this.freeFactor);
  }

  /** What every win has. `rowsOn` gives a mask for each reel, numbered from 0. */
  describe(symbol: number, units: number, rowsOn: (reel: number) => number): WinBase {
    const { ids, heights } = this.tables.game;
    const rows = heights.map((_, reel) => listBits(rowsOn(reel)));
    return { symbol: ids[symbol]!, pay: this.payOf(units), freeFactor: this.freeFactor, rows };
  }
}
