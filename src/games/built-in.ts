import type { GameFile } from '../engine/files.ts';
import { BOOK_OF_RA, FISH, GOLDEN_SANDS } from './explained.ts';
import { STARTER_GAMES } from './starters/index.ts';

/** The games that the command and the library know by id. */
export const BUILT_IN_GAMES: ReadonlyMap<string, GameFile> = new Map([
  ['fish', FISH],
  ['book-of-golden-sands', GOLDEN_SANDS],
  ['book-of-ra-deluxe', BOOK_OF_RA],
  ...STARTER_GAMES,
]);
