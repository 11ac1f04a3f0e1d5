import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../src/engine/problem.ts';
import { builtInGame, odds, simulate } from '../../../src/index.ts';
import { expectRefusal, reelmath } from '../support/command.ts';

const coin = {
  format: 1,
  name: 'Coin\u001b[2J',
  mode: 'ways',
  heights: [1, 1],
  symbols: [{ id: 'A', pays: { 2: 3 } }, { id: 'B' }],
  cap: 2,
  strips: {
    base: [
      ['A', 'B'],
      ['A', 'B'],
    ],
  },
};

describe('reelmath odds', { timeout: 30_000 }, () => {
  it('prints the figures for people, and says that they come before the cap', () => {
    const { stdout } = reelmath(['odds', 'coin.json'], { 'coin.json': coin });
    expect(stdout).toContain('Coin\\u001b[2J\nExact, over all 4 screens, before the cap');
    expect(stdout).toMatch(/RTP +75% += 0.75\n +Hit rate +25% +1 in 4\n/);
  });

  it('says why a figure is missing', () => {
    expect(reelmath(['odds', 'kelp-forest']).stdout).toMatch(/round +unavailable \[1\].*\[1\] Columns grow/s);
  });

  it('prints what the library returns', () => {
    expect(JSON.parse(reelmath(['odds', 'kelp-forest', '--json']).stdout)).toEqual(
      unwrap(odds(builtInGame('kelp-forest'))),
    );
  });

  it('refuses a game without strips', () => expectRefusal(reelmath(['odds', 'fish']), 'strips.base'));
});

describe('reelmath simulate', { timeout: 60_000 }, () => {
  it('applies the cap, and shows no progress off a terminal', () => {
    const { stdout, stderr } = reelmath(['simulate', 'coin.json', '--rounds', '1000'], { 'coin.json': coin });
    expect(stdout).toMatch(/1,000 whole rounds, with the cap, seed 1.*Most that a round paid +2 bets/s);
    expect(stderr).toBe('');
  });

  it.each(['1', '4'])('gives the library’s figures with %s workers', (workers) => {
    const { stdout } = reelmath([
      'simulate',
      'kelp-forest',
      '--rounds',
      '1000000',
      '--seed',
      '7',
      '--workers',
      workers,
      '--json',
    ]);
    expect(JSON.parse(stdout)).toEqual(unwrap(simulate(builtInGame('kelp-forest'), { rounds: 1_000_000, seed: 7 })));
  });

  it.each([
    ['--rounds', '0'],
    ['--rounds', 'many'],
    ['--seed', '1.5'],
    ['--workers', '0'],
  ])('refuses %s %s', (flag, value) => expectRefusal(reelmath(['simulate', 'tide-pool', flag, value]), flag));
});
