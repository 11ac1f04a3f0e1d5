import { bothEnds } from '../../src/explainers/changing-reels/both-ends.ts';
import { heightChances } from '../../src/explainers/changing-reels/height-chances.ts';
import { changingHeights } from '../../src/explainers/changing-reels/heights.ts';
import { twist } from '../../src/explainers/changing-reels/twist.ts';
import { defineExample } from './example.ts';
import { screen } from './screens.ts';

export default {
  heights: defineExample(
    changingHeights,
    {},
    {
      mixed: { state: {}, expect: { ways: 2160 } },
      lowest: { state: { heights: [2, 2, 2, 2, 2, 2] }, expect: { ways: 64 } },
      tallest: { state: { heights: [7, 7, 7, 7, 7, 7] }, expect: { ways: 117_649 } },
      lopsided: { state: { heights: [2, 7, 2, 7, 2, 7] }, expect: { cells: 27, ways: 2744 } },
      even: { state: { heights: [4, 5, 4, 5, 4, 5] }, expect: { cells: 27, ways: 8000 } },
      'short-grows': { state: { heights: [3, 5, 3, 6, 4, 3] }, expect: { ways: 3240 } },
      'tall-grows': { state: { heights: [3, 5, 2, 7, 4, 3] }, expect: { ways: 2520 } },
    },
  ),
  'height-chances': defineExample(
    heightChances,
    {},
    {
      equal: { state: {}, expect: { mean: 8304, median: 5184, rarity: 46_656 } },
      low: { state: { weights: [3, 3, 1, 1, 1, 1] }, expect: { mean: 2566, median: 1440, rarity: 1_000_000 } },
    },
  ),
  fills: defineExample(
    twist,
    { fills: true },
    {
      plain: { state: { fills: false }, expect: { ways: 4, pay: 12 } },
      filled: { state: {}, expect: { 'before.ways': 4, ways: 12, pay: 36 } },
      two: {
        state: { screen: screen('fish . fish | wild . . | . wild . | fish fish . | . . .') },
        expect: { 'before.ways': 4, ways: 36 },
      },
      crowded: {
        state: { screen: screen('fish . fish | . fish . | fish wild fish | fish fish . | . . .') },
        expect: { ways: 12, pay: 36 },
      },
    },
  ),
  ends: defineExample(
    twist,
    { screen: screen('. crab . | crab . . | crab . fish | . fish fish | . fish .'), bothEnds: true },
    {
      left: { state: { bothEnds: false }, expect: { ways: 1, pay: 0.5 } },
      both: { state: {}, expect: { ways: 3, pay: 2.5 } },
      across: {
        state: { screen: screen('. fish . | fish . . | . fish . | . . fish | . fish .') },
        expect: { ways: 1, pay: 10 },
      },
    },
  ),
  'two-ends': defineExample(
    bothEnds,
    {},
    {
      plain: { state: {}, expect: { 'left.rtp': 50, 'both.rtp': 75 } },
      short: { state: { rates: ['2', '4', '0'] }, expect: { 'left.rtp': 25, 'both.rtp': 50 } },
      long: { state: { rates: ['0', '0', '8'] }, expect: { 'left.rtp': 25, 'both.rtp': 25 } },
    },
  ),
};
