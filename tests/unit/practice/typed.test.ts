import { expect, test } from 'vitest';
import { readAmount } from '../../../src/engine/amount.ts';
import { quantity } from '../../../src/i18n/quantity.ts';
import { figureSolution } from '../../../src/practice/solution.ts';
import { readTyped } from '../../../src/practice/typed.ts';
import { everyPath } from '../support/reference.ts';

const asking = (unit, right, wrong = {}) => figureSolution(quantity(unit, readAmount(right)), [], wrong);

test.each([
  ['money', '0.2', ['0,2', '0.20', '1/5', ' .2 ', '€0.20', '0,20 €', '0.2 Euros', '20 cents', '20c', '2 / 10', '0.2.']],
  ['money', '1.2', ['1€20', '1,20 EUR', '6 × 0.2 = 1.20', '€ 1.2', '１.２']],
  ['money', '1200.5', ['1 200,50 €', '1\u202f200.5']],
  ['ways', '1000', ['1000 ways', '1 000 façons', '1000 facons', '1000,0']],
  ['reels', '0', ['0', '0 rouleau', '00']],
  ['bets', '1.25', ['1.250', '1,250', '1.25×', 'x1.25', '1,25 mise', '1.25 total bets', '1,25 fois la mise', '5/4']],
  ['percent', '0.25', ['25%', '25 %', '25', '0,25', '1/4', '¼', '1 in 4', '1 chance sur 4', '25 per cent']],
  ['percent', '0.03125', ['3.125%', '3,125 %', '3,125', '1/32']],
])('%s: every spelling of %s is read as that, in both languages', (unit, right, typings) => {
  for (const typed of typings) {
    for (const lang of ['en', 'fr'])
      expect(readTyped(typed, asking(unit, right), lang), typed).toEqual({ answer: right });
  }
});

test('thousands may be grouped as the page’s language groups them', () => {
  expect(readTyped('1,000 ways', asking('ways', 1000), 'en')).toEqual({ answer: '1000' });
  expect(readTyped('1.000', asking('ways', 1000), 'fr')).toEqual({ answer: '1000' });
});

test.each([
  ['money', '0.2', '0.2000001', '0.2000001'],
  ['money', '0.2', '20', '20'],
  ['percent', '0.125', '14%', '0.14'],
  ['percent', '0.0625', '10%', '0.1'],
  ['percent', '0.0625', '6.4%', '0.064'],
  ['money', '0.2', '0', '0'],
  ['percent', '0.25', '0.25%', '0.0025'],
])('%s: nearly %s is not %s', (unit, right, typed, answer) => {
  expect(readTyped(typed, asking(unit, right), 'en')).toEqual({ answer });
});

test.each([
  ['percent', '0.0625', ['6.3%', '6,3', '6.2 %', '6%', '0.06', '0,063']],
  ['percent', '0.125', ['13%', '12']],
  ['percent', '0.091125', ['9.1%', '9,11', '9.113%']],
  ['money', '21.87', ['21.9', '22 €']],
  ['bets', '1.25', ['1.3']],
])('%s: a rounding of %s is neither right nor wrong', (unit, right, typings) => {
  for (const typed of typings)
    expect(readTyped(typed, asking(unit, right), 'fr'), typed).toEqual({ unread: 'rounded' });
});

test('a known mistake is named even where it is a rounding of the answer', () => {
  const solution = asking('money', '9.6', { 'taken-as-fair': readAmount(10) });
  expect(readTyped('10', solution, 'en')).toEqual({ answer: '10' });
});

test('a mistake with endless decimals is recognised from its rounding', () => {
  const solution = asking('bets', 6, { 'shared-by-ways': readAmount('6/729') });
  for (const typed of ['6/729', '0.0082', '0,008', '0.01']) {
    expect(readTyped(typed, solution, 'en')).toEqual({ answer: '2/243' });
  }
  expect(readTyped('0', solution, 'en')).toEqual({ answer: '0' });
});

test.each([
  ['empty', ['', '  ']],
  [
    'unreadable',
    ['six', '3 or 4', '6k', '1/0', '1..2', '2×3', '1e3', '-6', '1 2', '1½', '6²', '1/2/3', '9'.repeat(79)],
  ],
  ['other-unit', ['6 bets', '€6', '6%']],
  ['not-whole', ['6.5', '1/3']],
])('text that is no answer is %s', (unread, typings) => {
  for (const typed of typings) expect(readTyped(typed, asking('ways', 6), 'en'), typed).toEqual({ unread });
});

test('any four keys give an answer or a reason', () => {
  const readings = everyPath(Array(4).fill([...'01.,/ €%=e½'])).map((keys) =>
    readTyped(keys.join(''), asking('money', 1), 'fr'),
  );
  expect(readings.filter(({ answer, unread }) => !unread && !/^[\d./]+$/.test(answer))).toEqual([]);
});
