import type { Game } from './game.ts';
import { type Settings, type Tables, compile } from './tables.ts';

const compiled = new WeakMap<Game, Map<string, Tables>>();

/** A page scores many screens of one game per edit, and compiling costs more than scoring. A `Game` never changes. */
export function tablesOf(game: Game, settings: Settings = game.rules): Tables {
  const variants = compiled.get(game) ?? new Map<string, Tables>();
  const key = JSON.stringify(settings);
  const tables = variants.get(key) ?? compile(game, settings);
  compiled.set(game, variants.set(key, tables));
  return tables;
}
