import type { Game } from '../../engine/game.ts';
import { computeExtraCopies } from '../../odds/extra-copy.ts';
import { computeOdds } from '../../odds/odds.ts';
import { computeReturns } from '../../odds/returns.ts';

/** The calculations that may take seconds. `base` and `free` try one more copy on those strips. */
export const JOBS = {
  returns: computeReturns,
  odds: computeOdds,
  base: (game: Game) => computeExtraCopies(game, 'base'),
  free: (game: Game) => computeExtraCopies(game, 'free'),
};

export type Job = keyof typeof JOBS;
export type Answers = { [Name in Job]: ReturnType<(typeof JOBS)[Name]> };
