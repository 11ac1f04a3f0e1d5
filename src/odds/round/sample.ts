import { sumBy } from 'es-toolkit/math/sumBy';
import { marginOf } from '../simulation/summary.ts';
import { MOST_WORK, type OnProgress } from './sampler.ts';

/** A block ends at so many rounds, or once they have taken so much work. */
const BLOCK = { rounds: 4000, work: 100_000 };

/** A value for each round played, and the work that they took. */
export interface Block {
  values: number[];
  work: number;
}

/** `valueOf` plays a round with these samplers. A block depends on its number alone. */
export function playBlock(
  samplers: readonly { work: number }[],
  valueOf: (round: number) => number,
  block: number,
): Block {
  const workSoFar = (): number => sumBy(samplers, ({ work }) => work);
  const [values, before] = [[] as number[], workSoFar()];
  while (values.length < BLOCK.rounds && workSoFar() - before < BLOCK.work)
    values.push(valueOf(block * BLOCK.rounds + values.length));
  return { values, work: workSoFar() - before };
}

/** When to stop: after at least so many rounds, once their mean is known within the margin, or at the budget. */
export interface Goal {
  least: number;
  margin: number;
  /** The share of the usual budget. */
  effort?: number;
  onProgress?: OnProgress;
}

/** The mean of the blocks so far. */
export class Sample {
  rounds = 0;
  private sum = 0;
  private squares = 0;
  private work = 0;
  private done = 0;
  private readonly goal: Goal;

  constructor(goal: Goal) {
    this.goal = goal;
  }

  add({ values, work }: Block): void {
    const { least, margin, effort = 1, onProgress } = this.goal;
    for (const value of values) {
      this.sum += value;
      this.squares += value * value;
    }
    this.rounds += values.length;
    this.work += work;
    if (this.rounds < 2) return;
    const done = Math.max(this.work / MOST_WORK / effort, Math.min(this.rounds / least, (margin / this.margin) ** 2));
    if (done < 1 && done < this.done + 0.005) return;
    this.done = Math.min(1, done);
    onProgress?.(this.done);
  }

  get isDone(): boolean {
    return this.done === 1;
  }

  get mean(): number {
    return this.sum / this.rounds;
  }

  /** 95%. */
  get margin(): number {
    return marginOf(Math.sqrt(Math.max(0, this.squares - this.sum * this.mean) / (this.rounds - 1)), this.rounds);
  }
}
