import { assert, array, double, integer, property, tuple } from 'fast-check';
import { expect, test } from 'vitest';
import { bend, trace } from '../../../src/figures/trace.ts';

/** The cells that a pointer crosses on straight strokes between these points, measured in cells from 1. */
function crossingsOf(points) {
  const crossings = [];
  for (const [index, [x1, y1]] of points.slice(1).entries()) {
    const [x0, y0] = points[index];
    for (let step = 0; step <= 40; step++) {
      const [x, y] = [x0 + ((x1 - x0) * step) / 40, y0 + ((y1 - y0) * step) / 40];
      crossings.push({ reel: Math.round(x), row: Math.round(y), offCentre: Math.abs(x - Math.round(x)) });
    }
  }
  return crossings;
}

test('a drag through one cell of each reel gives that line, even from an unsteady hand', async () => {
  const wobble = double({ min: -0.12, max: 0.12, noNaN: true });
  const stop = tuple(integer({ min: 1, max: 3 }), wobble, wobble);
  await assert(
    property(array(stop, { minLength: 5, maxLength: 5 }), (stops) => {
      const points = stops.map(([row, across, down], reel) => [reel + 1 + across, row + down]);
      expect(bend([2, 2, 2, 2, 2], trace(crossingsOf(points)))).toEqual(stops.map(([row]) => row));
    }),
    { numRuns: 2000, seed: 1 },
  );
});

test('a drag along one reel, or back over another, ends on its last word', () => {
  expect(
    bend(
      [2, 2],
      trace(
        crossingsOf([
          [1, 1],
          [1, 3],
        ]),
      ),
    ),
  ).toEqual([3, 2]);
  expect(
    bend(
      [2, 2],
      trace(
        crossingsOf([
          [1, 1],
          [2, 1],
          [1, 3],
        ]),
      ),
    ),
  ).toEqual([3, 1]);
});
