import { checkExact } from '../../engine/exactness.ts';
import { refuseOdds } from '../../solver/reasons.ts';
import { Random } from '../random.ts';
import { RoundPlayer } from '../simulation/round-player.ts';
import { choiceAt } from '../simulation/weighted-draw.ts';
import type { Subject } from './subject.ts';

/** In usual spins: some fifteen seconds of one core. */
export const MOST_WORK = 50_000_000;

export type OnProgress = (done: number) => void;

/** Plain data, to be sent to each worker. With `mustTrigger`, a paid spin that has to be played is drawn until it awards free spins. */
export type RestTask = Pick<Subject, 'game' | 'bonuses' | 'effort' | 'triggering'> & {
  seed: number;
  mustTrigger?: boolean;
};

/** Plays only the rounds that counting leaves open. Round n draws the same numbers in any game, so two can be paired. */
export class RestSampler {
  /** In usual spins, so far. */
  work = 0;
  private readonly player: RoundPlayer;
  private readonly task: RestTask;
  private readonly random = new Random(0);
  private readonly starts: { units: number; spins: number }[] = [];
  private readonly startTotals: number[] = [];

  constructor(task: RestTask) {
    this.player = new RoundPlayer(task);
    this.task = task;
    for (const [spins, pays] of [...(task.triggering ?? [])].sort(([a], [b]) => a - b)) {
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
      if ((this.work += this.task.effort) > giveUp) refuseOdds({ code: 'never-triggers' });
      base.draw(1, random);
      state.reset();
      state.playPaid(base.windows, base.show(0));
    } while (this.task.mustTrigger && state.awarded === 0);
  }

  /** Units, after the cap. */
  play(round: number): number {
    const { player, random } = this;
    const { state } = player;
    random.restart(this.task.seed, round);
    this.playPaid();
    this.work += 1 + (state.freeSpinsLeft > 0 ? this.task.effort * player.playFreeSpins(random) : 0);
    return checkExact(state.tables, Math.min(state.total, state.cap));
  }
}
