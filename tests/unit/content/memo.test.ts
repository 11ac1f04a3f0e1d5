import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { memo } from '../../../components/widgets/memo.ts';

const View = memo(() => null);
const isRedrawn = (before, after) => new View(before).shouldComponentUpdate(after);

test('a view is not redrawn for a copy of its props', async () => {
  await fc.assert(fc.property(fc.jsonValue(), (data) => !isRedrawn({ data }, structuredClone({ data }))));
});

test.each([
  ['a deep value', { screen: [['fish', 'crab']] }, { screen: [['fish', 'wild']] }],
  ['the length of a list', { wins: [1, 2] }, { wins: [1, 2, 0] }],
  ['the keys of a record', { look: { hue: 5 } }, { look: { hue: 5, badge: '×2' } }],
  ['the presence of a record', { note: undefined }, { note: {} }],
])('it is redrawn when %s changes, either way', (_, one, other) => {
  expect([isRedrawn(one, other), isRedrawn(other, one)]).toEqual([true, true]);
});
