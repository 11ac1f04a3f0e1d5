import { memoize } from 'es-toolkit/function';
import QuickLRU from 'quick-lru';
import type { GameFile, RoundFile } from '../engine/files.ts';
import type { Game } from '../engine/game.ts';
import type { Outcome } from '../engine/play.ts';
import { type Result, attempt } from '../engine/problem.ts';
import type { Source } from '../figures/calculator.ts';
import { evaluateRound, toGame } from '../rulebook/scoring.ts';
import type { Evaluation } from '../rules/wilds/unknown-factors.ts';
import { patched } from './document.ts';

export interface Played {
  game: Game;
  /** The part of the round that can be played. This is what gets exported. */
  round: RoundFile;
  evaluation: Evaluation;
  /** When the result is undetermined, the outcome if factors add. */
  outcome: Outcome;
}

/** The game without its strips, which are long and play no part in scoring a screen. */
export const scoringGame = memoize((file: GameFile): Game => toGame({ ...file, strips: undefined }), {
  cache: new QuickLRU({ maxSize: 8 }),
});

/**
 * Plays as much of a round as the rules allow. Painting over a scatter must not cost the designer the free spins
 * built after it, so screens with no spin left, and a buy that awards none, are left out rather than refused.
 */
export function play({ game: file, round }: Source): Result<Played> {
  const game = scoringGame(file);
  const result = attempt(() => evaluateRound(game, round));
  if (result.ok) {
    const evaluation = result.value;
    const outcome = evaluation.determined ? evaluation.outcome : evaluation.outcomes.sum;
    return { ok: true, value: { game, round, evaluation, outcome } };
  }
  const { code, path } = result.problem;
  const playWith = (patch: Partial<RoundFile>): Result<Played> => play({ game: file, round: patched(round, patch) });
  if (code === 'no-spin-left') return playWith({ screens: round.screens.slice(0, Number(path[1])) });
  return code === 'buy-without-spins' ? playWith({ bought: undefined }) : result;
}
