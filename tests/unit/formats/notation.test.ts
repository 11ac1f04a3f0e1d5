import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../../src/engine/problem.ts';
import { describeProblem, parseScreen, writeScreen } from '../../../src/index.ts';
import { problemOf } from '../support/examples.ts';

test.each([
  ['fish . | wild', [['fish', 'blank'], ['wild']]],
  ['  10\tK|A\n', [['10', 'K'], ['A']]],
  ['"gold mask" "a|b" | "6"" nail"', [['gold mask', 'a|b'], ['6" nail']]],
  ['A | | A', [['A'], [], ['A']]],
])('%j is read reel by reel', (text, screen) => {
  expect(unwrap(parseScreen(text))).toEqual(screen);
});

test('the caller says what a dot stands for', () => {
  expect(unwrap(parseScreen('. | A', 'X'))).toEqual([['X'], ['A']]);
  expect(writeScreen([['X', 'blank'], ['A']], 'X')).toBe('. blank | A');
});

test('an open quote is refused, with its reel', () => {
  expect(describeProblem(problemOf(parseScreen('A | "gold mask')))).toMatch(/reel 2: A quote is opened/);
});

test('any screen reads back as it was written', async () => {
  const ids = fc.string({ minLength: 1 }).filter((id) => !id.includes('.'));
  await fc.assert(
    fc.property(fc.array(fc.array(ids), { minLength: 1 }), (screen) => {
      expect(unwrap(parseScreen(writeScreen(screen)))).toEqual(screen);
    }),
    { seed: 5, numRuns: 500 },
  );
});
