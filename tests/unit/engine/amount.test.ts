import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ratio, readAmount, simpleFractionNear, writeAmount } from '../../../src/engine/amount.ts';
import { attempt } from '../../../src/engine/problem.ts';
import { problemOf } from '../support/examples.ts';

test.each([
  [0.35, '0.35'],
  ['1.750', '1.75'],
  [' .5 ', '0.5'],
  ['2/6', '1/3'],
  ['-80/2', '-40'],
  ['1/1024', '0.0009765625'],
  ['-0', '0'],
  [1e-7, '0.0000001'],
  [1e21, '1000000000000000000000'],
  ['2.5E2', '250'],
  [123456789.012345, '123456789.012345'],
  ['0.12345678901234567890123', '0.12345678901234567890123'],
])('%j is read exactly and written as %s', (input, written) => {
  expect(writeAmount(readAmount(input))).toBe(written);
});

test.each([
  ...['', '.', 'lots', '1,5', '1/0', '1.5/2', '0x10', '1 000', Infinity, NaN].map((input) => [input, 'not-an-amount']),
  [0.1 + 0.2, 'inexact-number'],
  ['1e999999999', 'amount-too-long'],
  ['9'.repeat(61), 'amount-too-long'],
])('%j is refused as %s', (input, code) => {
  expect(problemOf(attempt(() => readAmount(input))).code).toBe(code);
});

test('any amount reads back as it was written', async () => {
  const amounts = fc.tuple(fc.integer(), fc.integer({ min: 1, max: 100_000 })).map(([n, d]) => ratio(n, d));
  await fc.assert(
    fc.property(amounts, (amount) => readAmount(writeAmount(amount)).equals(amount)),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ['0.555555555555556', '5/9'],
  ['0.333333333333333', '1/3'],
  ['166.666666666667', '500/3'],
  ['0.00411522633744856', '1/243'],
  ['0.30000000000000004', '3/10'],
  ['0.6667', '2/3'],
  ['0.33', undefined],
  ['0.123456789012345', undefined],
  ['0.000000000000001', undefined],
  ['0.125000', undefined],
  ['5/9', undefined],
  ['300', undefined],
])('the simple fraction near %s is %s', (text, fraction) => {
  expect(simpleFractionNear(readAmount(text))?.toFraction()).toBe(fraction);
});
