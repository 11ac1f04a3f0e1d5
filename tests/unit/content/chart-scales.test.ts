import { expect, test } from 'vitest';
import { acrossScale, logScale, slotScale, upwardScale } from '../../../components/widgets/chart-scales.ts';

const placed = ({ ticks, place }) => ticks.map((tick) => [tick, place(tick) + 0]);

test.each([
  [
    'upwards, to a round top',
    upwardScale([0, 7]),
    [
      [0, 100],
      [2, 75],
      [4, 50],
      [6, 25],
      [8, 0],
    ],
  ],
  [
    'upwards, with nothing but zeros',
    upwardScale([0, 0]),
    [
      [0, 100],
      [1, 0],
    ],
  ],
  ['across, for one value', acrossScale([3]), [[3, 50]]],
  [
    'by powers of ten',
    logScale([10, 20, 1000]),
    [
      [10, 0],
      [100, 50],
      [1000, 100],
    ],
  ],
  [
    'in equal slots',
    slotScale([1, 50]),
    [
      [1, 25],
      [50, 75],
    ],
  ],
])('a chart places its ticks %s', (_, scale, expected) => {
  expect(placed(scale)).toEqual(expected);
});
