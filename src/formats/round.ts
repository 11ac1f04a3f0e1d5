import { type GenericSchema, optional } from 'valibot';
import type { RoundFile } from '../engine/files.ts';
import { type Result, attempt } from '../engine/problem.ts';
import { rulesSchema } from './game.ts';
import { readJson, writeJson } from './json.ts';
import * as is from './shape.ts';

const roundSchema: GenericSchema<Omit<RoundFile, `x-${string}`>> = is.fields({
  format: optional(is.choice([1])),
  screens: is.list(is.list(is.list(is.text))),
  bet: optional(is.amount),
  lineBet: optional(is.amount),
  activeLines: optional(is.whole(1)),
  special: optional(is.text),
  start: optional(
    is.fields({ freeSpinsLeft: is.whole(0), stored: optional(is.list(is.whole(0))), pay: optional(is.amount) }),
  ),
  bought: optional(is.flag),
  rules: optional(rulesSchema),
  ...is.annotations,
});

/** Checks the shape of a round. Whether it fits a game shows when it is evaluated. */
export function checkRound(value: unknown): Result<RoundFile> {
  return attempt(() => is.checkShape(roundSchema, value) as RoundFile);
}

/** Reads the text of a file that holds one round. */
export function parseRound(text: string): Result<RoundFile> {
  const json = attempt(() => readJson(text));
  return json.ok ? checkRound(json.value) : json;
}

export function writeRound(round: RoundFile): string {
  return `${writeJson({ format: 1, ...round })}\n`;
}
