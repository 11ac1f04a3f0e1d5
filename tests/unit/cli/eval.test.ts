import { expect, test } from 'vitest';
import { expectRefusal, reelmath } from '../support/command.ts';
import { roundOf, smallGame } from '../support/examples.ts';

const SIX_WAYS = roundOf('fish fish . | wild . . | fish fish fish | . . . | . . .', { bet: '0.20' });

test('plain output draws the screen and shows the working', () => {
  const { status, stdout } = reelmath(['eval', 'fish', 'round.json'], { 'round.json': SIX_WAYS });
  expect(status).toBe(0);
  expect(stdout).toMatch(/│ \[fish\] +│ \[wild\] +│ \[fish\] +│ +blank/);
  expect(stdout).toContain('2 × 1 × 3 = 6 ways');
  expect(stdout).toContain('cost 0.2, won 1.2, net 1.');
});

test('a list of rounds gives a list of results', () => {
  const files = { game: smallGame(), rounds: [roundOf('A | A | A'), roundOf('A | W2 | W3')] };
  expect(JSON.parse(reelmath(['eval', 'game', 'rounds', '--json'], files).stdout)).toMatchObject([
    { pay: '10' },
    { undetermined: ['wildFactors'] },
  ]);
  expect(reelmath(['eval', 'game', 'rounds'], files).stdout).toMatch(/Round 2[^]*"sum"[^]*"product"[^]*"highest"/);
});

test('a file saved as UTF-16 is read', () => {
  const round = Buffer.from(`\uFEFF${JSON.stringify(SIX_WAYS)}`, 'utf16le');
  expect(JSON.parse(reelmath(['eval', 'fish', 'round', '--json'], { round }).stdout).won).toBe('1.2');
});

test('names reach the terminal as text, and JSON unchanged', () => {
  const id = '\u001b[31mred\u009b';
  const files = {
    game: smallGame({ name: id, symbols: [{ id, pays: { 3: 1 } }] }),
    round: roundOf(`${id}|${id}|${id}`),
  };
  const [plain, json] = [[], ['--json']].map((flags) => reelmath(['eval', 'game', 'round', ...flags], files).stdout);
  expect((plain + json).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  expect(JSON.parse(json).spins[0].wins[0].symbol).toBe(id);
});

test.each([
  ['eval', 'game', 'round'],
  ['odds', 'game'],
  ['simulate', 'game'],
])('%s names a rate with too many decimals, and offers the fraction', (...args) => {
  const symbols = [{ id: 'A', pays: { 2: 0.555555555555556, 3: 300 } }];
  const files = { game: smallGame({ symbols, strips: { base: [['A'], ['A'], ['A']] } }), round: roundOf('A | A | A') };
  expectRefusal(reelmath(args, files), /game: symbol 1 \(A\), pays\.2: With 0\.555555555555556,.* write "5\/9"/);
});

test('a long rate is named too when only a large win passes the limit', () => {
  const game = smallGame({ heights: [4, 4, 4], symbols: [{ id: 'A', pays: { 3: 0.333333333333333 } }] });
  const round = roundOf('A A A A | A A A A | A A A A');
  expectRefusal(reelmath(['eval', 'game', 'round'], { game, round }), /game: symbol 1 \(A\), pays\.3: .*"1\/3"/);
});

test('a round of too many screens is refused by its limit', () => {
  const round = { start: { freeSpinsLeft: 50_001 }, screens: Array(50_001).fill([['A'], ['A'], ['A']]) };
  expectRefusal(reelmath(['eval', 'game', 'round'], { game: smallGame(), round }), /round: screens: .*50,000/);
});

test.each([
  [['eval', 'fish', 'gone.json'], {}, 'gone.json: There is no such file'],
  [['eval', 'fsh', 'round'], { round: SIX_WAYS }, 'built-in game: fish'],
  [['eval', 'fish', '.'], {}, 'folder'],
  [['eval', 'fish', 'round'], { round: '{"screens": [' }, 'round: The JSON stops early'],
  [['eval', 'fish', 'round'], { round: ' '.repeat(6_000_000) }, '5 MB'],
  [['eval', 'fish', 'round', '--json'], { round: [SIX_WAYS, { ...SIX_WAYS, bet: 0 }] }, 'round 2, bet'],
  [['eval', 'fish'], {}, 'missing required argument'],
  [['evaluate'], {}, 'unknown command'],
  [['serve', '--port', '70000'], {}, '0 to 65535'],
])('%j is refused', (args, files, message) => expectRefusal(reelmath(args, files), message));
