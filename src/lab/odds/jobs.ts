import { computeOdds } from '../../odds/odds.ts';
import { computeReturns } from '../../odds/returns.ts';

/** The calculations that may take seconds. */
export const JOBS = { returns: computeReturns, odds: computeOdds };

export type Job = keyof typeof JOBS;
export type Answers = { [Name in Job]: ReturnType<(typeof JOBS)[Name]> };
