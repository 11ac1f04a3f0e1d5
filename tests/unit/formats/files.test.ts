import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../../src/engine/problem.ts';
import { decodeText } from '../../../src/formats/decode.ts';
import { describeProblem, evaluate, parseGame, parseRound, writeGame, writeRound } from '../../../src/index.ts';
import { expectMessages, smallGame } from '../support/examples.ts';
import { asFile, games } from '../support/games.ts';
import { mangledData, mangledText } from '../support/mangle.ts';
import { gamesWithRounds } from '../support/rounds.ts';

const WITH_STRIPS = { stops: [1, 5] as [number, number] };

test('any game survives its file, with its labels and extensions', async () => {
  const text = fc.string({ unit: 'binary' });
  const notes = fc.record({ name: text, label: fc.record({ en: text, fr: text }), 'x-mine': fc.jsonValue() });
  await fc.assert(
    fc.property(games(WITH_STRIPS), notes, (plain, annotations) => {
      const game = asFile({ ...plain, ...annotations });
      expect(parseGame(writeGame(game))).toEqual({ ok: true, value: game });
    }),
    { seed: 2, numRuns: 500 },
  );
});

test('any round survives its file, and gains a version', async () => {
  await fc.assert(
    fc.property(gamesWithRounds(), ([, round]) => {
      expect(unwrap(parseRound(writeRound(round)))).toEqual({ format: 1, ...round });
    }),
    { seed: 3, numRuns: 300 },
  );
});

function scoreTexts(gameText: string, roundText: string) {
  const [game, round] = [parseGame(gameText), parseRound(roundText)];
  if (!game.ok) return game;
  return round.ok ? evaluate(game.value, round.value) : round;
}

test.each([
  ['text', (value) => mangledText(JSON.stringify(value))],
  ['data', (value) => mangledData(value).map((data) => JSON.stringify(data))],
])('mangled %s is scored or gets a message in both languages', async (_name, mangled) => {
  const whole = (value) => fc.constant(JSON.stringify(value));
  const texts = gamesWithRounds(WITH_STRIPS).chain(([game, round]) =>
    fc.oneof(fc.tuple(mangled(game), whole(round)), fc.tuple(whole(game), mangled(round))),
  );
  let refused = 0;
  await fc.assert(
    fc.property(texts, ([game, round]) => {
      const result = scoreTexts(game, round);
      if (result.ok) return;
      refused++;
      expectMessages((lang) => describeProblem(result.problem, lang));
    }),
    { seed: 4, numRuns: 2000 },
  );
  expect(refused).toBeGreaterThan(1000);
});

test('a mark and Windows line ends change nothing', () => {
  expect(unwrap(parseGame(`\uFEFF${writeGame(smallGame()).replaceAll('\n', '\r\n')}`))).toEqual(smallGame());
});

test.each([
  ['utf-8', Buffer.from('Cœur €')],
  ['utf-8', Buffer.from('\uFEFFCœur €')],
  ['utf-16le', Buffer.from('\uFEFFCœur €', 'utf16le')],
  ['utf-16le', Buffer.from('Cœur €', 'utf16le')],
  ['utf-16be', Buffer.from('\uFEFFCœur €', 'utf16le').swap16()],
  ['windows-1252', Buffer.from('C\x9cur \x80', 'latin1')],
])('bytes %# are %s', (encoding, bytes) => {
  expect(decodeText(bytes)).toEqual({ text: 'Cœur €', encoding });
});
