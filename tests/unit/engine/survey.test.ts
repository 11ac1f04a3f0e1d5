import { expect, test } from 'vitest';
import { readNotation } from '../../../src/formats/notation.ts';
import { toGame } from '../../../src/rulebook/scoring.ts';
import { surveyLines } from '../../../src/rules/lines/survey.ts';
import { surveyRun, surveyRuns } from '../../../src/rules/runs/survey.ts';
import { possibleWays } from '../../../src/rules/ways/listing.ts';
import { smallGame } from '../support/examples.ts';

const heights = [2, 2, 2];
const WAYS = toGame(smallGame({ heights }));

test.each([
  ['A A | A . | A A', { counts: [2, 1, 2], length: 3, ways: 4, unpaidWays: 0 }],
  ['A . | . . | A A', { counts: [1, 0, 2], length: 1, ways: 1 }],
  ['. . | A A | A A', { length: 0, ways: 0, unpaidWays: 0 }],
  ['W A | . W2 | W3 .', { rows: [[1, 2], [2], [1]], realRows: [[2], [], []], ways: 1, unpaidWays: 1 }],
])('the run on %s', (screen, run) => {
  expect(surveyRun(WAYS, readNotation(screen), 'A')).toMatchObject(run);
});

test('a survey follows the game’s rules', () => {
  const runs = surveyRuns({ ...WAYS, rules: { ...WAYS.rules, wildsAlone: true } }, readNotation('W A | . W | . .'));
  expect(runs).toMatchObject([{ symbol: 'A', ways: 2, unpaidWays: 0 }]);
});

test.each([
  ['A . | W A | . .', [{ line: 1, symbol: 'A', length: 2 }]],
  ['W A | W A | W A', [{ line: 2, symbol: 'A', length: 3 }]],
  ['. . | A A | A A', []],
])('what starts on the lines of %s', (screen, runs) => {
  const game = toGame(smallGame({ heights, mode: 'lines', lines: [1, 2].map((row) => [row, row, row]) }));
  expect(surveyLines(game, readNotation(screen))).toEqual(runs);
});

test('a screen has room for the product of its heights', () => {
  expect(possibleWays([3, 3, 3, 3, 3])).toBe(243);
  expect(possibleWays([2, 4, 7, 7, 4, 2])).toBe(3136);
});
