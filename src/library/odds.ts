import type { GameFile } from '../engine/files.ts';
import { type Result, attempt, unwrap } from '../engine/problem.ts';
import { checkGame } from '../formats/game.ts';
import { type DistributionResult, type OddsResult, toDistributionResult, toOddsResult } from '../formats/odds.ts';
import { computeOdds } from '../odds/odds.ts';
import { type DistributionOptions, computeDistribution } from '../odds/round/distribution.ts';
import { simulateHere } from '../odds/simulation/chunk.ts';
import { type SimulationOptions, planSimulation } from '../odds/simulation/plan.ts';
import type { Simulation } from '../odds/simulation/summary.ts';
import { toGame } from '../rulebook/scoring.ts';
import { Censuses } from '../solver/censuses.ts';
import { MOST_SCREENS } from '../solver/limits.ts';
import type { OddsProblem } from '../solver/reasons.ts';

export interface OddsOptions {
  /** Where a figure has no shortcut, plays every screen even past a million, on this thread. */
  enumerate?: boolean;
}

/** The exact figures of a game with strips, before any cap: the same as `reelmath odds --json`. */
export function odds(game: GameFile, { enumerate }: OddsOptions = {}): Result<OddsResult, OddsProblem> {
  const censuses = new Censuses(MOST_SCREENS[enumerate ? 'asked' : 'unasked']);
  return attempt(() => toOddsResult(unwrap(computeOdds(toGame(unwrap(checkGame(game))), censuses))));
}

/** Plays whole rounds on this thread: the same as `reelmath simulate --json`. */
export function simulate(game: GameFile, options: SimulationOptions): Result<Simulation, OddsProblem> {
  return attempt(() => simulateHere(unwrap(planSimulation(unwrap(checkGame(game)), options))));
}

/** The pay of a whole round, after the cap: the same as `reelmath distribution --json`. */
export function distribution(
  game: GameFile,
  options: DistributionOptions = {},
): Result<DistributionResult, OddsProblem> {
  const { at, bought, bankroll, session, seed } = options;
  return attempt(() =>
    toDistributionResult(unwrap(computeDistribution(unwrap(checkGame(game)), { at, bought, bankroll, session, seed }))),
  );
}
