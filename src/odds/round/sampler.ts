import { checkExact } from '../../engine/exactness.ts';
import { refuseOdds } from '../../solver/reasons.ts';
import { Random } from '../random.ts';
import { RoundPlayer } from '../simulation/round-player.ts';
import { marginOf } from '../simulation/summary.ts';
import { choiceAt } from '../simulation/weighted-draw.ts';
import type { Subject } from './subject.ts';

/** In usual spins: some ten seconds. */
const MOST_WORK = 50_000_000;
const ROUNDS_PER_LOOK = 1000;

export type OnProgress = (done: number) => void;

/** Plays only the rounds that counting leaves open. Round n draws the same numbers in any game, so two can be paired. */
export class RestSampler {
  /** In usual spins, so far. */
  work = 0;
  private readonly player: RoundPlayer;
  private readonly subject: Subject;
  private readonly seed: number;
  private readonly mustTrigger: boolean;
  private readonly random = new Random(0);
  private readonly starts: { units: number; spins: number }[] = [];
  private readonly startTotals: number[] = [];

  /** With `mustTrigger`, a paid spin that has to be played is drawn until it awards free spins. */
  constructor(subject: Subject, seed: number, mustTrigger = false) {
    this.player = new RoundPlayer(subject);
    this.subject = subject;
    this.seed = seed;
    this.mustTrigger = mustTrigger;
    for (const [spins, pays] of [...(subject.triggering ?? [])].sort(([a], [b]) => a - b)) {
      for (const [units, screens] of [...pays].sort(([a], [b]) => a - b)) {
        this.starts.push({ units, spins });
        this.startTotals.push((this.startTotals.at(-1) ?? 0) + Number(screens));
      }
    }
  }

  private playPaid(): void {
    const { player, random, starts, startTotals } = this;
    const { state, base } = player;
    if (starts.length > 0) {
      const { units, spins } = starts[choiceAt(startTotals, random.fraction() * startTotals.at(-1)!)]!;
      state.reset();
      return state.takePaid(units, spins);
    }
    const giveUp = this.work + MOST_WORK;
    do {
      if ((this.work += this.subject.effort) > giveUp) refuseOdds({ code: 'never-triggers' });
      base.draw(1, random);
      state.reset();
      state.playPaid(base.windows, base.show(0));
    } while (this.mustTrigger && state.awarded === 0);
  }

  /** Units, after the cap. */
  play(round: number): number {
    const { player, random } = this;
    const { state } = player;
    random.restart(this.seed, round);
    this.playPaid();
    this.work += 1 + (state.freeSpinsLeft > 0 ? this.subject.effort * player.playFreeSpins(random) : 0);
    return checkExact(state.tables, Math.min(state.total, state.cap));
  }
}

/** When to stop: after at least so many rounds, once their mean is known within the margin, or at the budget. */
export interface Goal {
  least: number;
  margin: number;
  /** The share of the usual budget. */
  effort?: number;
}

/** `valueOf` plays a round with these samplers. */
export function sampleUntil(
  samplers: readonly RestSampler[],
  valueOf: (round: number) => number,
  goal: Goal,
  onProgress?: OnProgress,
): { rounds: number; mean: number; margin: number } {
  let [rounds, sum, squares, shown] = [0, 0, 0, 0];
  for (;;) {
    const value = valueOf(rounds++);
    sum += value;
    squares += value * value;
    const spent = Math.max(samplers[0]!.work, samplers.at(-1)!.work) / MOST_WORK / (goal.effort ?? 1);
    if (rounds % ROUNDS_PER_LOOK !== 0 && (spent < 1 || rounds < 2)) continue;
    const margin = marginOf(Math.sqrt(Math.max(0, squares - (sum * sum) / rounds) / (rounds - 1)), rounds);
    const done = Math.max(spent, Math.min(rounds / goal.least, (goal.margin / margin) ** 2));
    if (done >= 1) return { rounds, mean: sum / rounds, margin };
    if (done > shown + 0.005) onProgress?.((shown = done));
  }
}
