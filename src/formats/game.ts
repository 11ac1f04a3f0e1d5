import { type GenericSchema, optional } from 'valibot';
import { FACTOR_RULES, type GameFile } from '../engine/files.ts';
import { toGame } from '../engine/game.ts';
import { LIMITS } from '../engine/limits.ts';
import { type Result, attempt } from '../engine/problem.ts';
import { readJson, writeJson } from './json.ts';
import * as is from './shape.ts';

export const rulesSchema = is.fields({
  wildFactors: optional(is.choice([...FACTOR_RULES, 'unknown'])),
  wildsAlone: optional(is.flag),
  wildsExpand: optional(is.flag),
  lineWins: optional(is.choice(['best', 'all'])),
});

const symbolSchema = is.fields({
  id: is.symbolId,
  pays: optional(is.byCount(is.amount)),
  wild: optional(
    is.fields({
      factor: optional(is.amount),
      reels: optional(is.list(is.whole(1, LIMITS.reels))),
      except: optional(is.list(is.text)),
    }),
  ),
  scatter: optional(is.fields({ pays: optional(is.byCount(is.amount)), freeSpins: optional(is.byCount(is.whole(0))) })),
  specialWeight: optional(is.amount),
  ...is.annotations,
});

const stripsSchema = is.list(is.listOf('stops', 1, LIMITS.stops, is.text));

export const gameSchema: GenericSchema<Omit<GameFile, `x-${string}`>> = is.fields({
  format: is.choice([1]),
  name: is.text,
  mode: is.choice(['ways', 'lines']),
  heights: is.listOf('reels', LIMITS.minReels, LIMITS.reels, is.whole(1, LIMITS.height)),
  lines: optional(is.listOf('lines', 0, LIMITS.lines, is.list(is.whole(1, LIMITS.height)))),
  coinsPerBet: optional(is.amount),
  symbols: is.listOf('symbols', 1, LIMITS.symbols, symbolSchema),
  rules: optional(rulesSchema),
  freeSpins: optional(
    is.fields({
      factor: optional(is.amount),
      limit: optional(is.whole(1)),
      expansion: optional(is.fields({ growsTo: optional(is.whole(1, LIMITS.growsTo)) })),
    }),
  ),
  cap: optional(is.amount),
  buyCost: optional(is.amount),
  strips: optional(is.fields({ base: stripsSchema, free: optional(stripsSchema) })),
  standing: optional(is.dictionary(is.choice(['published', 'assumed', 'unknown']))),
  ...is.annotations,
});

/** People know a symbol by its id, not by its position. */
function symbolIdAt(value: unknown, index: unknown): string | undefined {
  const symbol: unknown = is.isObject(value) && Array.isArray(value.symbols) ? value.symbols[Number(index)] : undefined;
  return is.isObject(symbol) && typeof symbol.id === 'string' ? symbol.id : undefined;
}

/** Checks data of any origin, and returns it unchanged if it is a game. */
export function checkGame(value: unknown): Result<GameFile> {
  const result = attempt(() => {
    const file = is.checkShape(gameSchema, value) as GameFile;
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

export function writeGame(game: GameFile): string {
  return `${writeJson(game)}\n`;
}
