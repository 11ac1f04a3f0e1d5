import { expect, test } from 'vitest';
import { readAmount, writeAmount } from '../../../src/engine/amount.ts';
import { attempt } from '../../../src/engine/problem.ts';
import { formatForField, formatQuantity, readTypedAmount } from '../../../src/i18n/numbers.ts';

test.each([
  ['ways', '1', '1 way', '1 façon'],
  ['ways', '0', '0 ways', '0 façon'],
  ['ways', '117649', '117,649 ways', '117 649 façons'],
  ['bets', '1.5', '1.5 bets', '1,5 mise'],
  ['bets', '1/3', '1/3 bets', '1/3 mise'],
  ['lineBets', '5000', '5,000 line bets', '5 000 mises de ligne'],
  ['money', '1.2', '€1.20', '1,20 €'],
  ['money', '0.345', '€0.345', '0,345 €'],
  ['money', '-40', '−€40', '−40 €'],
  ['money', '1/3', '≈ €0.333333', '≈ 0,333333 €'],
  ['percent', '1/8', '12.5%', '12,5 %'],
  ['percent', '1/1048576', '≈ 0.0000953674%', '≈ 0,0000953674 %'],
  ['factor', '3', '×3', '×3'],
  ['number', '12345678901234567891', '12,345,678,901,234,567,891', '12 345 678 901 234 567 891'],
] as const)('%s: %s', (unit, amount, en, fr) => {
  const shown = (lang) => formatQuantity({ unit, value: readAmount(amount) }, lang);
  expect([shown('en'), shown('fr')].map((text) => text.replace(/[\u00a0\u202f]/g, ' '))).toEqual([en, fr]);
  expect(shown('fr'), 'no place for a line to break before the sign').not.toMatch(/\d [€%\d]/);
});

test.each([
  ['0,20', '0.2', '0.2'],
  ['0.20', '0.2', '0.2'],
  [' 1 / 5 ', '0.2', '0.2'],
  [',5', '0.5', '0.5'],
  ['−3', '-3', '-3'],
  ['2\u202f500,5', '2500.5', '2500.5'],
  ['0,125', '0.125', '0.125'],
  ['1,000', 'ambiguous-number', '1'],
  ['1.000', '1', 'ambiguous-number'],
  ...['', 'abc', '1e3', '1 2', '1..2', '1/0'].map((text) => [text, 'not-an-amount', 'not-an-amount']),
])('typing %j', (typed, en, fr) => {
  const results = (['en', 'fr'] as const).map((lang) => attempt(() => writeAmount(readTypedAmount(typed, lang))));
  expect(results.map((result) => (result.ok ? result.value : result.problem.code))).toEqual([en, fr]);
});

test.each(['1.125', '2500', '1/3'])('a field shows %s as it reads it', (amount) => {
  for (const lang of ['en', 'fr'] as const) {
    expect(writeAmount(readTypedAmount(formatForField(amount, lang), lang))).toBe(amount);
  }
});
