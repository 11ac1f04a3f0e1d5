import type { GameFile } from '../engine/files.ts';
import { LIMITS } from '../engine/limits.ts';
import { unwrap } from '../engine/problem.ts';
import { computeHitRate } from '../odds/hit-rate.ts';
import { computeReturns } from '../odds/returns.ts';
import type { StripSet } from '../odds/strips.ts';
import { toGame } from '../rulebook/scoring.ts';
import { type Figure, orUnavailable } from '../solver/figure.ts';
import type { Rate } from './brief.ts';
import { withCopies } from './copies.ts';

export function computeRate(file: GameFile, rate: Rate): Figure {
  const game = toGame(file);
  return rate === 'hitRate' ? computeHitRate(game) : orUnavailable(() => unwrap(computeReturns(game))[rate]);
}

/** The rate with one more copy of a symbol on a reel, from 0, placed as `withCopies` places it. */
export function rateWithCopy(game: GameFile, rate: Rate, set: StripSet, reel: number, id: string): Figure {
  const strip = game.strips![set]![reel]!;
  if (strip.length === LIMITS.stops) return { value: null, reason: { code: 'strip-full' } };
  return computeRate(withCopies(game, set, reel, id, strip.filter((other) => other === id).length + 1), rate);
}
