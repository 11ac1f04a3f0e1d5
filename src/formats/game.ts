import type { GameFile } from '../engine/files.ts';
import { type Result, attempt } from '../engine/problem.ts';
import { checkShape, isObject } from '../engine/shape.ts';
import { gameSchema } from '../rulebook/schema.ts';
import { toGame } from '../rulebook/scoring.ts';
import { readJson } from './json.ts';

/** People know a symbol by its id, not by its position. */
function symbolIdAt(value: unknown, index: unknown): string | undefined {
  const symbol: unknown = isObject(value) && Array.isArray(value.symbols) ? value.symbols[Number(index)] : undefined;
  return isObject(symbol) && typeof symbol.id === 'string' ? symbol.id : undefined;
}

/** Checks data of any origin, and returns it unchanged if it is a game. */
export function checkGame(value: unknown): Result<GameFile> {
  const result = attempt(() => {
    const file = checkShape(gameSchema, value) as GameFile;
    toGame(file);
    return file;
  });
  if (result.ok || result.problem.path[0] !== 'symbols') return result;
  return { ok: false, problem: { ...result.problem, symbol: symbolIdAt(value, result.problem.path[1]) } };
}

/** Reads the text of a game file. */
export function parseGame(text: string): Result<GameFile> {
  const json = attempt(() => readJson(text));
  return json.ok ? checkGame(json.value) : json;
}
