import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { evaluate, parseGame, parseRound } from '../../../src/index.ts';

const [gameText, roundText] = ['game', 'round'].map((kind) => readFileSync(`tests/frozen/${kind}-1.json`, 'utf8'));

test('a game and a round in format 1 open whole, and pay what they did', () => {
  const [game, round] = [parseGame(gameText).value, parseRound(roundText).value];
  expect([game, round]).toEqual([JSON.parse(gameText), JSON.parse(roundText)]);
  // Paid: 0.35 ÷ 10 + 1. Free: (one way of A at ×4, 8 + the scatter's 1 + an expansion of 4 ways, 8) × 1.5.
  expect(evaluate(game, round).value).toMatchObject({
    spins: [
      { pay: '1.035', freeSpinsLeft: 3 },
      { pay: '25.5', freeSpinsLeft: 3, stored: [1, 1, 1] },
    ],
    cost: '4',
    net: '1.307',
  });
});

test.each(JSON.parse(readFileSync('tests/frozen/ways-and-counts-1.json', 'utf8')))(
  'so does $game.name',
  ({ game, round, pay }) => {
    expect([parseGame(JSON.stringify(game)).value, parseRound(JSON.stringify(round)).value]).toEqual([game, round]);
    expect(evaluate(game, round).value.pay).toBe(pay);
  },
);
