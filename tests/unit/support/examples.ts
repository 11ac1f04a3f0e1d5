import { expect } from 'vitest';
import type { Result } from '../../../src/engine/problem.ts';
import { readNotation } from '../../../src/formats/notation.ts';

export const A = { id: 'A', pays: { 3: 10 } };
export const SCATTER = { id: 'S', scatter: { pays: { 3: 2 }, freeSpins: { 3: 10 } } };
export const WILDS = [
  { id: 'W', wild: {} },
  { id: 'W2', wild: { factor: 2 } },
  { id: 'W3', wild: { factor: 3 } },
];

/** Three single cells in ways, unless `fields` says otherwise. */
export function smallGame(fields = {}) {
  const symbols = [A, { id: 'blank' }, ...WILDS, SCATTER];
  return { format: 1, name: 'Small', mode: 'ways', heights: [1, 1, 1], symbols, ...fields } as never;
}

/** A round of screens in the one-line notation, with ` / ` between them. */
export function roundOf(notation: string, fields = {}) {
  return { screens: notation.split(' / ').map((screen) => readNotation(screen)), ...fields };
}

export function problemOf<P>(result: Result<unknown, P>): P {
  return result.ok ? expect.unreachable(`accepted as ${JSON.stringify(result.value)}`) : result.problem;
}

/** Both languages have their own whole sentence, with no hole left by a missing value. */
export function expectMessages(describe: (lang: 'en' | 'fr') => string) {
  const messages = [describe('en'), describe('fr')];
  expect(messages[0]).not.toBe(messages[1]);
  for (const message of messages) {
    expect(message).toMatch(/[.?]$/);
    expect(message).not.toMatch(/undefined|NaN|\[object/);
  }
}
