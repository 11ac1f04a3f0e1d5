import type { RoundFile } from '../engine/files.ts';
import { type Result, attempt } from '../engine/problem.ts';
import { checkShape } from '../engine/shape.ts';
import { roundSchema } from '../rulebook/schema.ts';
import { readJson } from './json.ts';

/** Checks the shape of a round. Whether it fits a game shows when it is evaluated. */
export function checkRound(value: unknown): Result<RoundFile> {
  return attempt(() => checkShape(roundSchema, value) as RoundFile);
}

/** Reads the text of a file that holds one round. */
export function parseRound(text: string): Result<RoundFile> {
  const json = attempt(() => readJson(text));
  return json.ok ? checkRound(json.value) : json;
}
