import type * as Added from './added.ts';
import type { Score } from './rule.ts';
import type { Tables } from './tables.ts';
import type { Shown, Windows } from './windows.ts';
import type { WinLog } from './wins.ts';

/**
 * A round in play, in units. Pages, the command and the simulator all score through this class.
 * One instance serves any number of rounds; callers pass results through `checkExact`.
 */
export class RoundState {
  readonly tables: Tables;
  /** Set it before the first free spin. */
  bonus: Added.Bonus = {};
  /** Units so far, before the cap. */
  total = 0;
  /** The total at which the round ends. */
  cap: number;
  freeSpinsLeft = 0;
  /** Free spins that the last screen awarded. Rules add to it as they score. */
  awarded = 0;
  private awardedInAll = 0;
  private readonly paidScores: readonly Score[];
  private readonly freeScores: readonly Score[];

  constructor(tables: Tables) {
    this.tables = tables;
    this.cap = tables.capUnits;
    this.paidScores = tables.rulesInPlay.flatMap(({ score }) => score ?? []);
    this.freeScores = [...this.paidScores, ...tables.rulesInPlay.flatMap(({ scoreFree }) => scoreFree ?? [])];
  }

  get capped(): boolean {
    return this.total >= this.cap;
  }

  /** Starts a new round, before its paid spin or with free spins in hand. */
  reset(freeSpinsLeft = 0): void {
    this.total = 0;
    this.freeSpinsLeft = this.awardedInAll = freeSpinsLeft;
  }

  /** Returns the spin's pay, before the cap. */
  playPaid(windows: Windows, shown: Shown, log?: WinLog): number {
    return this.advance(this.pay(this.paidScores, windows, shown, log));
  }

  /** Returns the spin's pay, with the free-spin factor and before the cap. */
  playFree(windows: Windows, shown: Shown, log?: WinLog): number {
    const { freeDivisor, freeMultiplier } = this.tables;
    this.freeSpinsLeft--;
    const units = this.pay(this.freeScores, windows, shown, log);
    // Dividing a rounded pay could bring it back under the limit of exactness.
    return this.advance(units > Number.MAX_SAFE_INTEGER ? Infinity : (units / freeDivisor) * freeMultiplier);
  }

  private pay(scores: readonly Score[], windows: Windows, shown: Shown, log?: WinLog): number {
    let units = 0;
    this.awarded = 0;
    for (let index = 0; index < scores.length; index++) units += scores[index]!(windows, shown, this, log);
    return units;
  }

  private advance(units: number): number {
    this.awarded &&= Math.max(0, Math.min(this.awarded, this.tables.spinLimit - this.awardedInAll));
    this.total += units;
    this.awardedInAll += this.awarded;
    this.freeSpinsLeft = this.capped ? 0 : this.freeSpinsLeft + this.awarded;
    return units;
  }
}
