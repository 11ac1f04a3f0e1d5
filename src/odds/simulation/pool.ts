import type { Result } from '../../engine/problem.ts';
import type { OddsProblem } from '../../solver/reasons.ts';
import { inOrder, shareOut } from '../crew.ts';
import type { ChunkResult } from './chunk.ts';
import type { Plan } from './plan.ts';
import {
  type ConvergencePoint,
  type Simulation,
  type Tally,
  addTallies,
  checkpointAfter,
  meanPay,
  summariseTally,
} from './summary.ts';

/** Adds up chunks, which may come in any order. */
export class Merger {
  private readonly plan: Plan;
  private readonly convergence: ConvergencePoint[] = [];
  private total?: Tally;

  constructor(plan: Plan) {
    this.plan = plan;
  }

  private readonly queue = inOrder((tallies: readonly Tally[]) => {
    for (const tally of tallies) {
      const total = (this.total = this.total ? addTallies(this.total, tally) : tally);
      if (checkpointAfter(total.rounds - 1) === total.rounds) {
        this.convergence.push({ rounds: total.rounds, ...meanPay(total, this.plan) });
      }
    }
  });

  add(chunk: number, tallies: readonly Tally[]): void {
    this.queue(tallies, chunk);
  }

  /** Over the rounds from the first up to the first gap; undefined while there are none. */
  get result(): Simulation | undefined {
    return this.total && summariseTally(this.plan, this.total, this.convergence);
  }
}

/** Has a `ChunkPlayer` play one chunk, wherever it lives. */
export type ChunkRunner = (chunk: number) => Promise<ChunkResult>;

export interface RunOptions {
  /** Once aborted, no more chunks are handed out and the result covers those already begun. */
  signal?: { readonly aborted: boolean };
  onProgress?: (soFar: Simulation) => void;
}

/** Keeps each runner busy until the plan is done. List a runner twice to have its next chunk waiting for it. */
export async function runSimulation(
  plan: Plan,
  runners: readonly ChunkRunner[],
  { signal, onProgress }: RunOptions = {},
): Promise<Result<Simulation, OddsProblem>> {
  const merger = new Merger(plan);
  let problem: OddsProblem | undefined;
  // The first chunk is always played, so that there is a result to give.
  const isWanted = (chunk: number): boolean => chunk < plan.chunks && !problem && (chunk === 0 || !signal?.aborted);
  await shareOut(runners, isWanted, (played, chunk) => {
    if (played.ok) merger.add(chunk, played.value);
    else problem = played.problem;
    const soFar = onProgress && merger.result;
    if (soFar) onProgress(soFar);
  });
  return problem ? { ok: false, problem } : { ok: true, value: merger.result! };
}
