import { memoize } from 'es-toolkit/function/memoize';
import QuickLRU from 'quick-lru';
import type { Game } from './game.ts';
import { type Settings, type Tables, compile } from './tables.ts';

const compilerOf = memoize(
  (game: Game) => memoize((settings: Settings) => compile(game, settings), { getCacheKey: JSON.stringify }),
  { cache: new QuickLRU({ maxSize: 16 }) },
);

/** A page scores many screens of one game per edit, and compiling costs more than scoring. A `Game` never changes. */
export function tablesOf(game: Game, settings: Settings = game.rules): Tables {
  return compilerOf(game)(settings);
}
