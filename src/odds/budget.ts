import { refuseOdds } from './reasons.ts';

/**
 * Steps allowed to each stage. A step is about one table look-up, and keeping something costs steps too, so
 * these bound time and memory alike. Being counts, they give the same answer on every machine.
 */
export const STEPS = { quick: 100_000, returns: 12_000_000, graph: 25_000_000, walk: 25_000_000 } as const;

/** The price of keeping one more state until its reel is done. */
export const STEPS_TO_KEEP = 20;

export class Budget {
  private left: number;

  constructor(steps: number) {
    this.left = steps;
  }

  get isSpent(): boolean {
    return this.left < 0;
  }

  spend(steps: number): void {
    this.left -= steps;
    if (this.isSpent) refuseOdds({ code: 'too-many-cases' });
  }
}
