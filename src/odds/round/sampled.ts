import { type Result, attempt, unwrap } from '../../engine/problem.ts';
import type { OddsProblem } from '../../solver/reasons.ts';
import { inOrder, shareOut } from '../crew.ts';
import { PayTally, type Rest } from './law.ts';
import { type Block, type Goal, Sample, playBlock } from './sample.ts';
import { RestSampler, type RestTask } from './sampler.ts';
import type { Subject } from './subject.ts';

/** Sampling stops at a tenth of a point of RTP. */
const GOAL = { least: 1_000_000, margin: 0.001 };
const BATCHES = 20;

export type BlockResult = Result<Block, OddsProblem>;

/** Plays any block of a task, in any thread. */
export function blockPlayer(task: RestTask): (block: number) => BlockResult {
  const sampler = new RestSampler(task);
  return (block) => attempt(() => playBlock([sampler], (round) => sampler.play(round), block));
}

/** The law of the rounds that counting leaves open, from playing them. A seed gives one law, on any number of threads. */
export class RestSampling {
  readonly task: RestTask;
  private readonly sample: Sample;
  private readonly whole = new PayTally();
  private readonly batches = Array.from({ length: BATCHES }, () => new PayTally());

  constructor(
    subject: Subject,
    draws: Pick<RestTask, 'seed' | 'mustTrigger'>,
    pace: Pick<Goal, 'effort' | 'onProgress'>,
  ) {
    const { game, bonuses, effort, triggering, share, model } = subject;
    this.task = { game, bonuses, effort, triggering, ...draws };
    this.sample = new Sample({ ...pace, ...GOAL, margin: (GOAL.margin * model.tables.unitsPerBet) / share });
  }

  private add(played: BlockResult): void {
    const { sample, whole, batches } = this;
    if (sample.isDone) return;
    const block = unwrap(played);
    block.values.forEach((pay, at) => {
      whole.add(pay);
      batches[(sample.rounds + at) % BATCHES]!.add(pay);
    });
    sample.add(block);
  }

  playHere(): void {
    const play = blockPlayer(this.task);
    for (let block = 0; !this.sample.isDone; block++) this.add(play(block));
  }

  /** Once aborted, the law is that of the rounds played so far. */
  async playOn(
    runners: readonly ((block: number) => Promise<BlockResult>)[],
    signal?: { readonly aborted: boolean },
  ): Promise<Result<void, OddsProblem>> {
    let outcome: Result<void, OddsProblem> = { ok: true, value: undefined };
    await shareOut(
      runners,
      (block) => outcome.ok && !this.sample.isDone && (block < 2 || !signal?.aborted),
      inOrder((played) => (outcome = outcome.ok ? attempt(() => this.add(played)) : outcome)),
    );
    return outcome;
  }

  get rest(): Rest {
    const { rounds } = this.sample;
    const batches = this.batches.slice(0, rounds).map(({ law }) => law);
    return { rest: this.whole.law, reach: Infinity, sample: { size: rounds, batches } };
  }
}
