import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { writeScreen } from '../../../src/formats/notation.ts';
import { MOST_SETS, readProgress, tally, withAttempts, writeProgress } from '../../../src/practice/progress.ts';
import { makeSet, readSetCode } from '../../../src/practice/set.ts';
import { solve } from '../../../src/practice/solve.ts';
import { MANY_SETS, SETS, STORED_PROGRESS } from '../../frozen/teaching.ts';
import { everyPath } from '../support/reference.ts';

test.each(Object.entries(SETS))('the frozen link %s gives the same set', (code, questions) => {
  const set = makeSet(readSetCode(code));
  expect(set.map((one) => [one.screen ? writeScreen(one.screen) : '', solve(one).right.join(' ')])).toEqual(questions);
});

test('no draw of the first generator has changed', { timeout: 60_000 }, () => {
  const hash = createHash('sha256');
  for (const [topic, level, seed] of everyPath([MANY_SETS.topics, [1, 2, 3], MANY_SETS.seeds])) {
    hash.update(JSON.stringify(makeSet({ seed, level, topic }).map((one) => [one, solve(one).right])));
  }
  expect(hash.digest('hex')).toBe(MANY_SETS.digest);
});

test('a link that is cut short or mistyped names no set', () => {
  const code = '1-4821-2-lesson';
  const cut = [...code].map((_, length) => code.slice(0, length));
  const mistyped = ['0-1-1-all', '1-0-1-all', '1-1000000-1-all', '1-5-4-all', '1-5-1-all-x', '1-1e3-1-all', '1-5-1-x'];
  expect([...cut, ...mistyped].filter((text) => readSetCode(text) !== 'damaged')).toEqual([]);
  expect(readSetCode('2-anything')).toBe('newer');
});

test('frozen progress opens whole, and is written back the same', () => {
  const progress = readProgress(STORED_PROGRESS.text);
  expect(tally(progress, 'run', 1)).toEqual({ right: 1, answered: 1 });
  expect(tally(progress, 'gamble', 2)).toEqual({ right: 0, answered: 1 });
  expect(tally(progress, 'gamble', 1)).toEqual({ right: 0, answered: 0 });
  expect(writeProgress(progress)).toBe(STORED_PROGRESS.text);
});

test.each([
  ['', 'damaged'],
  ['null', 'damaged'],
  [STORED_PROGRESS.text.slice(0, -9), 'damaged'],
  [STORED_PROGRESS.text.replace('1-9-2', '1-9-7'), 'damaged'],
  [STORED_PROGRESS.text.replace('"2"', '2'), 'damaged'],
  ['{"version":2}', 'newer'],
])('stored %j is %s', (text, fault) => {
  expect(readProgress(text)).toBe(fault);
});

test('past the limit, the oldest set makes room', () => {
  const full = Array.from({ length: MOST_SETS }, (_, seed) => ({ code: `1-${seed + 1}-1-all`, attempts: [] }));
  expect(withAttempts(full, '1-1-2-all', [])).toEqual([...full.slice(1), { code: '1-1-2-all', attempts: [] }]);
});
