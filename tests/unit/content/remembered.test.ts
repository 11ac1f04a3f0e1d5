import { expect, test, vi } from 'vitest';
import { remembered } from '../../../src/figures/remembered.ts';

test('an equal argument is worked out once, and a changed one again', () => {
  const work = vi.fn(({ heights }) => heights.length);
  const reelsOf = remembered(work);
  const game = { heights: [3, 3] };
  expect([reelsOf(game), reelsOf({ heights: [3, 3] })]).toEqual([2, 2]);
  expect(work).toHaveBeenCalledTimes(1);
  game.heights.push(3);
  expect(reelsOf(game)).toBe(3);
});

test('old answers make room for new ones, and one in use is kept', () => {
  const work = vi.fn((number) => -number);
  const negated = remembered(work);
  for (let number = 1; number <= 100; number++) expect(negated(number) + negated(0)).toBe(-number);
  expect(work).toHaveBeenCalledTimes(101);
  negated(1);
  expect(work).toHaveBeenCalledTimes(102);
});
