import type * as Added from './added.ts';
import { times } from './factor.ts';
import type { Score } from './rule.ts';
import type { Tables } from './tables.ts';
import type { Shown, Windows } from './windows.ts';
import type { WinLog } from './wins.ts';

function scoresOf(tables: Tables, isFree: boolean): readonly Score[] {
  const { rulesInPlay } = tables;
  const scores = [...rulesInPlay.map(({ score }) => score), ...rulesInPlay.map(({ scoreFree }) => isFree && scoreFree)];
  return rulesInPlay.reduce<readonly Score[]>(
    (soFar, { arrange }) => arrange?.(soFar, tables, isFree) ?? soFar,
    scores.filter((score) => typeof score === 'function'),
  );
}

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
    this.paidScores = scoresOf(tables, false);
    this.freeScores = scoresOf(tables, true);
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
    return this.advance(this.score(false, windows, shown, log));
  }

  /** Returns the spin's pay, with the free-spin factor and before the cap. */
  playFree(windows: Windows, shown: Shown, log?: WinLog): number {
    this.freeSpinsLeft--;
    return this.advance(times(this.score(true, windows, shown, log), this.tables.freeFactor));
  }

  /** Takes the paid spin as played, with this pay and this award. */
  takePaid(units: number, awarded: number): void {
    this.awarded = awarded;
    this.advance(units);
  }

  /** One spin apart from its round: before the free-spin factor, and with `awarded` before any limit. */
  score(isFree: boolean, windows: Windows, shown: Shown, log?: WinLog): number {
    const scores = isFree ? this.freeScores : this.paidScores;
    log?.show(windows, shown);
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
