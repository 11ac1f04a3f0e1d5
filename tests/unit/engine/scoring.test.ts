import { expect, test } from 'vitest';
import { unwrap } from '../../../src/engine/problem.ts';
import { evaluate } from '../../../src/index.ts';
import { A, SCATTER, problemOf, roundOf, smallGame } from '../support/examples.ts';

/** The game takes its heights from the first screen. */
function play(notation: string, game = {}, fields = {}) {
  const round = roundOf(notation, fields);
  return unwrap(evaluate(smallGame({ heights: round.screens[0].map((reel) => reel.length), ...game }), round));
}

const SUM = { rules: { wildFactors: 'sum' } };
const FULL_REEL = 'A '.repeat(12);

test.each([
  ['a factor is not also a copy', '. A | W2 W3 | . A', {}, 2, '50'],
  ['a symbol wins once, however many ways', 'A A . | A . . | A . .', {}, 2, '20'],
  ['the bottom row counts', '. . . A | . . . W | . . . A', {}, 1, '10'],
  ['a wild may open the run', 'W | A | A', {}, 1, '10'],
  ['wilds alone make no way', 'W A | W | W', {}, 1, '10'],
  ['unless the rules say so', 'W A | W | W', { rules: { wildsAlone: true } }, 2, '20'],
  ['a plain wild adds nothing to a sum', 'A | W | W3', SUM, 1, '30'],
  ['factors add within each way', 'A | A W2 | A W3', SUM, 4, '110'],
  ['factors multiply within each way', 'A | A W2 | A W3', { rules: { wildFactors: 'product' } }, 4, '120'],
  ['the highest factor is taken within each way', 'A | A W2 | A W3', { rules: { wildFactors: 'highest' } }, 4, '90'],
  ['thirds stay exact', 'A | A | A', { coinsPerBet: 30 }, 1, '1/3'],
  [
    'reels may be twelve high',
    Array(4).fill(FULL_REEL).join('|'),
    { symbols: [{ id: 'A', pays: { 4: 0.07 } }] },
    20_736,
    '1451.52',
  ],
])('ways: %s', (_name, screen, game, ways, pay) => {
  expect(play(screen, game)).toMatchObject({ spins: [{ wins: [{ kind: 'ways', symbol: 'A', ways, pay }] }], pay });
});

test('a weight too large to be exact is refused, even if the unpaid ways would bring it back down', () => {
  const symbols = [
    { id: 'A', pays: { 3: 1 } },
    { id: 'V', wild: { factor: 300_001 } },
  ];
  const game = smallGame({ heights: [2, 1, 1], symbols, rules: { wildFactors: 'product' } });
  expect(problemOf(evaluate(game, roundOf('A V | V | V'))).code).toBe('too-large-to-be-exact');
});

const ONE_LINE = {
  mode: 'lines',
  lines: [[1, 1, 1, 1, 1]],
  symbols: [
    { id: 'W', wild: {}, pays: { 3: 50, 4: 500, 5: 5000 } },
    { id: 'B', pays: { 3: 10, 4: 25, 5: 50 } },
    { id: 'blank' },
    SCATTER,
  ],
};

test.each([
  ['leading wilds may pay more than the longer run', 'W | W | W | B | .', [{ symbol: 'W', length: 3, pay: '50' }]],
  ['of two equal pays the longer run wins', 'W | W | W | B | B', [{ symbol: 'B', length: 5, pay: '50' }]],
  ['wilds before a blank pay as themselves', 'W | W | W | W | .', [{ symbol: 'W', length: 4, pay: '500' }]],
  ['a run starts on reel 1', '. | B | B | B | B', []],
  ['a wild is no scatter', 'S | W | S | . | .', []],
])('lines: %s', (_name, screen, wins) => {
  expect(play(screen, ONE_LINE)).toMatchObject({ spins: [{ wins, freeSpinsLeft: 0 }] });
});

const THREE_LINES = { mode: 'lines', lines: [1, 2, 3].map((row) => [row, row, row]) };
const IN_BONUS = { start: { freeSpinsLeft: 1 } };

test.each([
  [
    'a wild’s factor and the free-spin factor multiply',
    'A | W2 | A',
    { mode: 'lines', lines: [[1, 1, 1]], freeSpins: { factor: 3 } },
    IN_BONUS,
    { pay: '60', net: '59' },
  ],
  ['a scatter pays on the total bet', 'S . . | S . . | S . .', THREE_LINES, { lineBet: 1 }, { cost: '3', won: '6' }],
  ['a count takes the entry below it', 'S S | S . | S .', {}, {}, { spins: [{ pay: '2', freeSpinsLeft: 10 }] }],
  [
    'two scatters add',
    'S T | S T | S T',
    { symbols: [SCATTER, { ...SCATTER, id: 'T' }] },
    {},
    { spins: [{ pay: '4', freeSpinsLeft: 20 }] },
  ],
  [
    'the limit cuts a retrigger',
    'S | S | S / S | S | S',
    { freeSpins: { limit: 12 } },
    {},
    { spins: [{ freeSpinsLeft: 10 }, { freeSpinsLeft: 11 }] },
  ],
  [
    'money has no binary rounding',
    'A A A | A | A',
    { symbols: [{ id: 'A', pays: { 3: 1.15 } }] },
    { bet: 0.1 },
    { pay: '3.45', won: '0.345', net: '0.245' },
  ],
  [
    'a buy changes the cost only',
    'S | S | S / A | A | A',
    { buyCost: 100 },
    { bought: true },
    { won: '12', net: '-88' },
  ],
  [
    'landing exactly on the cap ends the round',
    'A | A | A / A | A | A',
    { cap: 25 },
    { start: { freeSpinsLeft: 5, pay: 15 } },
    { spins: [{ pay: '10', freeSpinsLeft: 0 }], pay: '25', capped: true },
  ],
  [
    'a listed rate of 0 neither expands nor stores',
    'A | . | A / A | A | A',
    { symbols: [{ id: 'A', pays: { 2: 0, 3: 10 } }, { id: 'blank' }], freeSpins: { expansion: { growsTo: 3 } } },
    { special: 'A', start: { freeSpinsLeft: 2 } },
    {
      spins: [
        { wins: [], stored: [0, 0, 0] },
        { pay: '20', stored: [1, 1, 1] },
      ],
    },
  ],
  [
    'ids may look like other things',
    '10 __proto__ | 10 __proto__ | __proto__ constructor',
    { symbols: ['10', '__proto__', 'constructor'].map((id) => ({ ...A, id })) },
    {},
    { spins: [{ wins: [{ symbol: '__proto__', ways: 1 }] }] },
  ],
  [
    'labels and notes change nothing',
    'A | A | A',
    { symbols: [{ ...A, label: { en: 'Ace', fr: 'As' } }], notes: 'draft', 'x-owner': 1 },
    { notes: 'mine' },
    { pay: '10' },
  ],
  [
    'an unknown rule that matters gives every outcome',
    'A | W2 | W3',
    {},
    {},
    { undetermined: ['wildFactors'], outcomes: { sum: { pay: '50' }, product: { pay: '60' }, highest: { pay: '30' } } },
  ],
])('rounds: %s', (_name, screens, game, round, expected) => {
  expect(play(screens, game, round)).toMatchObject(expected);
});
