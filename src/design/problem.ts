import { type Problem, Refusal } from '../engine/problem.ts';
import type { OddsProblem } from '../solver/reasons.ts';

/** Reels are from 1. */
export type DesignCause =
  | { code: 'newer-brief' }
  | { code: 'bad-target'; most: number }
  | { code: 'no-target' }
  | { code: 'no-such-reel'; reel: number; reels: number }
  | { code: 'never-pays' }
  | { code: 'bad-length'; reel: number; stops: number }
  | { code: 'stacks-would-touch'; id: string }
  | { code: 'no-room'; id: string; reel: number; stacks: number; spacing: number; others: number }
  | { code: 'no-order'; id: string; reel: number };

/** What stops the strip builder or the tuner. */
export type DesignProblem = Problem<DesignCause> | OddsProblem;

export function refuseDesign(cause: DesignCause): never {
  throw new Refusal({ ...cause, path: [] });
}
