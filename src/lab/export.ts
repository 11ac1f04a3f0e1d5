import { LIMITS } from '../engine/limits.ts';
import type { Source } from '../figures/calculator.ts';
import { writeGame } from '../formats/game.ts';
import { writeRound } from '../formats/round.ts';
import { play } from './play.ts';

/** The text of the two files that `reelmath eval` reads to the Lab's result. */
export function exportFiles(source: Source): { game: string; round: string } {
  const played = play(source);
  const game = writeGame(source.game);
  // Laid out for reading, a game near the size limit could pass it and not open again.
  const isTooLarge = new TextEncoder().encode(game).length > LIMITS.fileBytes;
  return {
    game: isTooLarge ? JSON.stringify(source.game) : game,
    round: writeRound(played.ok ? played.value.round : source.round),
  };
}
