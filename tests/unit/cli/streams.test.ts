import { once } from 'node:events';
import { existsSync, openSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { expect, test } from 'vitest';
import { createSiteServer } from '../../../src/cli/site-server.ts';
import { builtInGame, writeGame } from '../../../src/index.ts';
import { expectRefusal, reelmath } from '../support/command.ts';

const ROUND = { screens: [Array(5).fill(['fish', 'blank', 'blank'])] };

test('a dash reads a sheet, a game or a round from standard input', () => {
  const strips = reelmath(['import', 'strips', '-', '--json'], {}, { input: 'R1,R2\nA,K' });
  expect(JSON.parse(strips.stdout)).toEqual({ strips: [['A'], ['K']] });

  const { stdout } = reelmath(['eval', 'fish', 'round', '--json'], { round: ROUND });
  expect(JSON.parse(stdout).spins[0].wins).toHaveLength(1);
  expect(reelmath(['eval', 'fish', '-', '--json'], {}, { input: JSON.stringify(ROUND) }).stdout).toBe(stdout);
  const input = writeGame(builtInGame('fish'));
  expect(reelmath(['eval', '-', 'round', '--json'], { round: ROUND }, { input }).stdout).toBe(stdout);
});

test('standard input is named in a refusal, and is read only once', () => {
  const fish = writeGame(builtInGame('fish'));
  for (const input of ['{', fish]) expectRefusal(reelmath(['odds', '-'], {}, { input }), 'standard input: ');
  expectRefusal(reelmath(['eval', '-', '-'], {}, { input: fish }), 'only one file');
  const input = writeGame(builtInGame('tide-pool'));
  expectRefusal(reelmath(['par', '-', '-', '--out', 'a.csv'], {}, { input }), 'only one file');
});

test.runIf(existsSync('/dev/full'))('a full disk gets a sentence', () => {
  const { status, stderr } = reelmath(
    ['odds', 'tide-pool'],
    {},
    { stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'] },
  );
  expect(status).toBe(2);
  expect(stderr).toMatch(/^reelmath: .*the disk is full.*\n$/);
});

test.each(['bytes=10-5', 'bytes=-5', 'bytes=0-1,4-9', 'pages'])('the range %s gets the whole page', async (range) => {
  const server = createSiteServer('dist/site').listen(0, '127.0.0.1');
  try {
    await once(server, 'listening');
    const response = await fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}/en/`, {
      headers: { range },
    });
    expect(response.status).toBe(200);
    expect(await response.text()).toContain('</html>');
  } finally {
    server.close();
  }
});
