import { fourCounts } from '../../src/explainers/four-counts/four-counts.ts';
import { defineExample } from './example.ts';
import { screen } from './screens.ts';

const START = { lines: 2, ways: 4, anywhere: 1, cluster: 1 };
const blocks = (between: string): string[][] =>
  screen(`fish fish . | fish fish . | ${between} | . fish fish | . fish fish`);

export default {
  four: defineExample(
    fourCounts,
    {},
    {
      lines: { state: {}, expect: START },
      ways: { state: { count: 'ways' }, expect: START },
      anywhere: { state: { count: 'anywhere' }, expect: START },
      cluster: { state: { count: 'cluster' }, expect: START },
    },
  ),
  'four-rows': defineExample(
    fourCounts,
    {},
    {
      start: { state: {}, expect: START },
      raised: {
        state: { screen: screen('fish fish . | fish . . | . fish fish | . . . | fish . .') },
        expect: { lines: 0, ways: 4, anywhere: 1, cluster: 0 },
      },
    },
  ),
  'four-reels': defineExample(
    fourCounts,
    { count: 'ways' },
    {
      start: { state: {}, expect: START },
      mirrored: {
        state: { screen: screen('fish . . | . . . | . fish fish | . fish . | fish fish .'), count: 'cluster' },
        expect: { lines: 0, ways: 0, anywhere: 1, cluster: 1 },
      },
      nearer: {
        state: { screen: screen('fish fish . | . fish . | . fish fish | fish . . | . . .') },
        expect: { ...START, ways: 12 },
      },
    },
  ),
  'four-neighbours': defineExample(
    fourCounts,
    { screen: blocks('. . .'), count: 'cluster' },
    {
      apart: { state: {}, expect: { ways: 0, anywhere: 3, cluster: 2 } },
      joined: { state: { screen: blocks('. wild .') }, expect: { ways: 160, anywhere: 3, cluster: 10 } },
      corner: { state: { screen: blocks('wild . .') }, expect: { ways: 160, anywhere: 3, cluster: 2 } },
      chessboard: {
        state: { screen: screen('fish . fish | . fish . | fish . fish | . fish . | fish . fish') },
        expect: { lines: 20, ways: 80, anywhere: 3, cluster: 0 },
      },
    },
  ),
};
