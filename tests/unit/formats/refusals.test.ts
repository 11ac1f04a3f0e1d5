import { expect, test } from 'vitest';
import { checkGame, describeProblem, evaluate, parseGame } from '../../../src/index.ts';
import { A, expectMessages, problemOf, roundOf, smallGame } from '../support/examples.ts';

function expectRefused(result, code: string, inEnglish: string) {
  const problem = problemOf<never>(result);
  expect(problem).toMatchObject({ code });
  expect(describeProblem(problem)).toContain(inEnglish);
  expectMessages((lang) => describeProblem(problem, lang));
}

test.each([
  ['empty-file', ' \n', 'empty'],
  ['bad-json', '{"format": 1, "name": "x', 'cut off'],
  ['bad-json', '{\n"format": 1,\n}', 'line 3, column 1'],
  ['too-deep', '['.repeat(101) + ']'.repeat(101), 'limit of 100 levels'],
  ['duplicate-field', '{"cap": 1, "cap": 2}', '“cap”'],
  ['inexact-number', '{"cap": 0.10000000000000001}', 'cap: 0.10000000000000001'],
  ['inexact-number', '{"cap": 1e-400}', 'cap'],
  ['wrong-kind', '[]', 'an object'],
  ['file-too-large', ' '.repeat(6_000_000), '5 MB'],
])('text %#: %s', (code, text, message) => expectRefused(parseGame(text), code, message));

const withSymbol = (fields) => ({ symbols: [A, { id: 'Z', ...fields }] });
const many = (length, item) => Array.from({ length }, (_, index) => item(index));
const LINES = { mode: 'lines', lines: [[1, 1, 1]] };

test.each([
  ['newer-format', { format: 99, cascades: true }, 'newer version'],
  ['unknown-field', { rules: { wildFactor: 'sum' } }, 'rules: Unknown field “wildFactor”. Did you mean “wildFactors”?'],
  ['unknown-field', withSymbol({ wild: { 'x-note': 1 } }), 'symbol 2 (Z), wild'],
  ['unknown-field', JSON.parse('{"__proto__": {}}'), '__proto__'],
  ['missing-field', { mode: 'lines' }, 'lines'],
  ['wrong-kind', { rules: [] }, 'rules: This must be an object'],
  ['wrong-kind', { label: ['Small'] }, 'label'],
  ['wrong-kind', { symbols: [{ id: 10 }] }, 'symbol 1, id: This must be text'],
  ['not-a-choice', { mode: 'clusters' }, '"ways", "lines", "anywhere" or "cluster"'],
  ['not-whole', { heights: [3, 13, 3] }, 'heights, reel 2: This must be a whole number from 1 to 12'],
  ['not-whole', withSymbol({ wild: { factor: 1.5 } }), 'wild.factor'],
  ['not-whole', { freeSpins: { expansion: { growsTo: 21 } } }, '20'],
  ['bad-count', { heights: many(400, () => 1) }, 'limit of 10'],
  ['bad-count', { symbols: many(65, (index) => ({ id: `s${index}` })) }, 'limit of 64'],
  ['bad-count', { ...LINES, lines: many(251, () => [1, 1, 1]) }, 'limit of 250'],
  ['bad-count', { strips: { base: [['A'], many(10_001, () => 'A'), ['A']] } }, 'strips.base, reel 2'],
  ['not-an-amount', withSymbol({ pays: { 3: 'lots' } }), 'symbol 2 (Z), pays.3: “lots”'],
  ['negative', withSymbol({ pays: { 3: -1 } }), 'pays.3'],
  ['not-positive', { cap: 0 }, 'cap'],
  ['bad-id', { symbols: [{ id: 'a.b' }] }, 'no dot'],
  ['bad-key', withSymbol({ pays: { three: 1 } }), '“three”'],
  ['duplicate-symbol', { symbols: [A, A] }, '“A”'],
  ['unknown-symbol', withSymbol({ wild: { except: ['a'] } }), 'Did you mean “A”?'],
  ['unknown-symbol', withSymbol({ wild: { except: ['Ａ'] } }), 'Did you mean “A”?'],
  ['not-ordinary', { ...withSymbol({ specialWeight: 1 }), freeSpins: { expansion: {} } }, '“Z”'],
  ['missing-length', withSymbol({ pays: { 2: 1 } }), 'length 3'],
  ['length-past-reels', withSymbol({ pays: { 3: 1, 4: 1 } }), 'length 4'],
  ['other-mode', { ...LINES, coinsPerBet: 20 }, 'coinsPerBet'],
  ['other-mode', { ...LINES, freeSpins: { expansion: { growsTo: 5 } } }, 'growsTo'],
  ['one-per-reel', { ...LINES, lines: [[1, 1]] }, 'line 1'],
  ['row-off-screen', { ...LINES, lines: [[1, 2, 1]] }, 'line 1, reel 2'],
  ['reel-off-screen', withSymbol({ wild: { reels: [4] } }), 'no reel 4'],
  ['grows-below-height', { heights: [1, 4, 1], freeSpins: { expansion: { growsTo: 3 } } }, '4 or more'],
  ['wild-off-reel', { ...withSymbol({ wild: { reels: [2] } }), strips: { base: [['Z'], ['Z'], ['A']] } }, 'stop 1'],
])('game %#: %s', (code, fields, message) => expectRefused(checkGame(smallGame(fields)), code, message));

const WIN = 'A | A | A';
const EXPANDS = { freeSpins: { expansion: {} } };
const start = { freeSpinsLeft: 1 };

test.each([
  ['unknown-symbol', {}, roundOf('A | Zebra | A'), 'screen 1, reel 2, row 1: The game has no symbol “Zebra”'],
  ['wrong-height', { heights: [1, 2, 1] }, roundOf(WIN), 'reel 2'],
  ['one-per-reel', {}, roundOf('A | A'), 'screen 1'],
  ['wild-off-reel', withSymbol({ wild: { reels: [2, 3] } }), roundOf('Z | A | A'), 'reels 2 and 3'],
  ['no-screens', {}, { screens: [] }, 'at least one'],
  ['missing-field', {}, {}, 'screens'],
  ['no-spin-left', {}, roundOf(`${WIN} / ${WIN}`), 'screen 2'],
  ['special-needed', EXPANDS, roundOf(WIN, { start }), 'special'],
  ['not-ordinary', EXPANDS, roundOf(WIN, { special: 'W' }), '“W”'],
  ['exclusive-fields', LINES, roundOf(WIN, { bet: 1, lineBet: 1 }), 'lineBet'],
  ['exclusive-fields', { buyCost: 100 }, roundOf(WIN, { bought: true, start }), 'bought'],
  ['other-mode', {}, roundOf(WIN, { activeLines: 1 }), 'activeLines'],
  ['too-many-lines', LINES, roundOf(WIN, { activeLines: 2 }), 'only 1 line'],
  ['not-positive', {}, roundOf(WIN, { bet: -1 }), 'bet'],
  ['amount-too-long', {}, roundOf(WIN, { bet: '1e999999999' }), 'bet'],
  ['needs-game-field', {}, roundOf(WIN, { bought: true }), 'buyCost'],
  ['needs-game-field', {}, roundOf(WIN, { start: { ...start, stored: [0, 0, 0] } }), 'growsTo'],
  ['buy-without-spins', { buyCost: 100 }, roundOf(WIN, { bought: true }), 'screen 1'],
  ['too-large-to-be-exact', withSymbol({ pays: { 3: '1e16' } }), roundOf('Z | Z | Z'), 'limit'],
])('round %#: %s', (code, game, round, message) => expectRefused(evaluate(smallGame(game), round), code, message));
