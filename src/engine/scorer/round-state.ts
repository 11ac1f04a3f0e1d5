import { ROW_COUNT } from './bits.ts';
import { reelsHolding, scoreExpansion } from './expansion.ts';
import { scoreLines } from './lines.ts';
import type { Recorder } from './recorder.ts';
import type { Tables } from './tables.ts';
import { scoreWays } from './ways.ts';
import { type Shown, type Windows, realRows } from './windows.ts';

export const NO_SPECIAL = -1;

export function inFreeSpin(tables: Tables, units: number): number {
  return (units / tables.freeDivisor) * tables.freeMultiplier;
}

/**
 * A round in play, in units. Pages, the command and the simulator all score through this class.
 * One instance serves any number of rounds and allocates nothing; callers pass results through `checkExact`.
 */
export class RoundState {
  readonly tables: Tables;
  /** Copies that each column has stored. */
  readonly stored: Float64Array;
  /** The special symbol; set it before the first free spin of a game with an expansion. */
  special = NO_SPECIAL;
  /** Units so far, before the cap. */
  total = 0;
  /** The total at which the round ends. */
  cap: number;
  freeSpinsLeft = 0;
  /** Free spins that the last screen awarded. */
  awarded = 0;
  private awardedInAll = 0;

  constructor(tables: Tables) {
    this.tables = tables;
    this.stored = new Float64Array(tables.reelCount);
    this.cap = tables.capUnits;
  }

  get capped(): boolean {
    return this.total >= this.cap;
  }

  /** Starts a new round, before its paid spin or with free spins in hand. */
  reset(freeSpinsLeft = 0): void {
    if (this.awardedInAll > 0) this.stored.fill(0);
    this.total = 0;
    this.freeSpinsLeft = this.awardedInAll = freeSpinsLeft;
  }

  /** Returns the spin's pay, before the cap. */
  playPaid(windows: Windows, shown: Shown, recorder?: Recorder): number {
    return this.bank(this.scoreScreen(windows, shown, recorder));
  }

  /** Returns the spin's pay, with the free-spin factor and before the cap. */
  playFree(windows: Windows, shown: Shown, recorder?: Recorder): number {
    this.freeSpinsLeft--;
    let units = this.scoreScreen(windows, shown, recorder);
    if (this.special !== NO_SPECIAL) {
      const reels = reelsHolding(windows, shown, this.special);
      units += scoreExpansion(this.tables, this.special, reels, this.stored, recorder);
    }
    // Dividing a rounded pay could bring it back under the limit of exactness.
    return this.bank(units > Number.MAX_SAFE_INTEGER ? Infinity : inFreeSpin(this.tables, units));
  }

  private scoreScreen(windows: Windows, shown: Shown, recorder?: Recorder): number {
    const { game, scatters, spinLimit } = this.tables;
    let units = game.mode === 'ways' ? scoreWays(windows, shown, recorder) : scoreLines(windows, shown, recorder);
    let spins = 0;
    for (let index = 0; index < scatters.length; index++) {
      const scatter = scatters[index]!;
      let count = 0;
      for (let reel = 0; reel < shown.length; reel++)
        count += ROW_COUNT[realRows(windows, shown[reel]!, scatter.symbol)]!;
      recorder?.scatter(scatter.symbol, count, scatter.pays[count]!);
      units += scatter.pays[count]!;
      spins += scatter.spins[count]!;
    }
    this.awarded = spins && Math.max(0, Math.min(spins, spinLimit - this.awardedInAll));
    return units;
  }

  private bank(units: number): number {
    this.total += units;
    this.awardedInAll += this.awarded;
    this.freeSpinsLeft = this.capped ? 0 : this.freeSpinsLeft + this.awarded;
    return units;
  }
}
