import * as v from 'valibot';
import { KINDS, type Kind, type Level } from './question.ts';
import { type SetChoice, readSetCode } from './set.ts';

const VERSION = 1;

/** Past this the oldest set is dropped, so that practice can never fill the device's storage. */
export const MOST_SETS = 500;

const ATTEMPT = v.object({ kind: v.picklist(KINDS), given: v.string(), isRight: v.boolean() });
const STORED = v.object({
  version: v.literal(VERSION),
  sets: v.array(
    v.object({
      code: v.pipe(
        v.string(),
        v.check((code) => typeof readSetCode(code) === 'object'),
      ),
      attempts: v.array(ATTEMPT),
    }),
  ),
});

/** A later release may keep this format, and store sets of its own generator in it. */
const LATER = v.union([
  v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }),
  v.object({
    sets: v.pipe(
      v.array(v.object({ code: v.string() })),
      v.someItem(({ code }) => readSetCode(code) === 'newer'),
    ),
  }),
]);

export type Attempt = v.InferOutput<typeof ATTEMPT>;

/** The sets that have been started, the latest last, each with its answers so far. */
export type Progress = v.InferOutput<typeof STORED>['sets'];

export function readProgress(text: string | null): Progress | 'newer' | 'damaged' {
  if (text === null) return [];
  try {
    const stored: unknown = JSON.parse(text);
    return v.is(LATER, stored) ? 'newer' : v.parse(STORED, stored).sets;
  } catch {
    return 'damaged';
  }
}

export function writeProgress(sets: Progress): string {
  return JSON.stringify({ version: VERSION, sets });
}

export function attemptsAt(progress: Progress, code: string): Attempt[] {
  return progress.find((set) => set.code === code)?.attempts ?? [];
}

export function withAttempts(progress: Progress, code: string, attempts: Attempt[]): Progress {
  return [...progress.filter((set) => set.code !== code), { code, attempts }].slice(-MOST_SETS);
}

export function tally(progress: Progress, kind: Kind, level: Level): { right: number; answered: number } {
  const attempts = progress
    .filter(({ code }) => (readSetCode(code) as SetChoice).level === level)
    .flatMap((set) => set.attempts.filter((attempt) => attempt.kind === kind));
  return { right: attempts.filter(({ isRight }) => isRight).length, answered: attempts.length };
}
