import { expect, test } from 'vitest';
import { describeMiss, findMisses } from '../../../src/rulebook/misses.ts';
import { playRound, toGame } from '../../../src/rulebook/scoring.ts';
import { expectMessages, roundOf, smallGame } from '../support/examples.ts';

const LINES = { mode: 'lines', lines: [1, 2].map((row) => [row, row, row]) };
const EXPANDS = { freeSpins: { expansion: {} } };
const BOTH = { rules: { direction: 'both' } };
const IN_BONUS = { special: 'A', start: { freeSpinsLeft: 1 } };

test.each([
  ['A | A | A', {}, {}, []],
  ['A | A | .', {}, {}, [{ kind: 'short-run', length: 2, needs: 3 }]],
  ['. | A | A | A', { symbols: [{ id: 'A', pays: { 3: 1, 4: 1 } }, { id: 'blank' }] }, {}, [{ kind: 'no-start' }]],
  ['W | W | W | . ', { symbols: [{ id: 'A', pays: { 3: 1, 4: 1 } }, { id: 'W', wild: {} }, { id: 'blank' }] }, {}, []],
  [
    'W | W | W | . | A',
    { symbols: [{ id: 'A', pays: { 3: 1, 4: 1, 5: 1 } }, { id: 'W', wild: {} }, { id: 'blank' }] },
    {},
    [{ kind: 'wilds-only' }],
  ],
  ['. A | . A | . A', LINES, { activeLines: 1 }, [{ kind: 'line-off', line: 2, length: 3 }]],
  ['. A | . A | . A', LINES, { activeLines: 2 }, []],
  ['. A | . A | . .', LINES, {}, [{ kind: 'short-line', line: 2, length: 2, needs: 3 }]],
  ['A . | . A | A .', LINES, {}, [{ kind: 'off-lines', length: 3 }]],
  ['S | . | .', {}, {}, []],
  ['S | W | S', {}, {}, [{ kind: 'few-scatters', symbol: 'S', count: 2, needs: 3 }]],
  ['A | . | A', EXPANDS, { special: 'A' }, []],
  ['A | . | A', EXPANDS, IN_BONUS, [{ kind: 'no-expansion', reels: 2, needs: 3 }]],
  ['W | . | A', EXPANDS, IN_BONUS, [{ kind: 'no-expansion', reels: 1 }]],
  ['W | . | A', EXPANDS, { ...IN_BONUS, rules: { wildsExpand: true } }, [{ kind: 'no-expansion', reels: 2 }]],
  ['. | A | A', BOTH, {}, [{ kind: 'short-from-right', length: 2, needs: 3 }]],
  [
    '. | A | A | A | .',
    { ...BOTH, symbols: [{ id: 'A', pays: { 3: 1, 4: 1, 5: 1 } }, { id: 'blank' }] },
    {},
    [{ kind: 'neither-end' }],
  ],
  ['A | . | A', { mode: 'anywhere' }, {}, [{ kind: 'few-cells', count: 2, wilds: 0, needs: 3 }]],
  ['A | . | W', { mode: 'anywhere' }, {}, [{ kind: 'few-cells', count: 2, wilds: 1, needs: 3 }]],
  ['W | . | W', { mode: 'anywhere' }, {}, []],
  ['A W | . . | A .', { mode: 'cluster' }, {}, [{ kind: 'not-joined', count: 3, wilds: 1, largest: 2, needs: 3 }]],
  ['A W | . A | . .', { mode: 'cluster' }, {}, []],
])('the near misses of %s (%#)', (notation, fields, roundFields, expected) => {
  const round = roundOf(notation, roundFields);
  const [screen] = round.screens;
  const game = toGame(smallGame({ heights: screen.map((reel) => reel.length), ...fields }));
  const misses = findMisses(game, { ...round, screen, spin: playRound(game, round).spins[0] });
  expect(misses).toMatchObject(expected);
  for (const miss of misses) expectMessages((lang) => describeMiss(miss, miss.symbol, lang));
});

test('a count that includes wilds says so', () => {
  const miss = { kind: 'few-cells', symbol: 'A', count: 3, wilds: 2, needs: 5 } as const;
  expect(describeMiss(miss, 'Turtle', 'en')).toBe('Turtle: 3 on the screen, counting 2 wilds, and it takes 5 to pay.');
  expect(describeMiss({ ...miss, wilds: 0 }, 'Turtle', 'en')).toBe('Turtle: 3 on the screen, and it takes 5 to pay.');
});
