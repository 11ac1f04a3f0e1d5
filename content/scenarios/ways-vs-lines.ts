import { allLines, ownLines, sideBySide } from '../../src/explainers/ways-vs-lines/screens.ts';
import { smallGame } from '../../src/explainers/ways-vs-lines/small-game.ts';
import { twoBooks } from '../../src/explainers/ways-vs-lines/two-books.ts';
import { units } from '../../src/explainers/ways-vs-lines/units.ts';
import { defineExample } from './example.ts';
import { screen } from './screens.ts';

export default {
  compare: defineExample(
    sideBySide,
    {},
    {
      middle: { state: {}, expect: { ways: 4, lines: 2, 'ways.pay': 4, 'lines.pay': 2 } },
      up: {
        state: { screen: screen('. fish fish | fish . . | . fish fish | . . . | . . .') },
        expect: { ways: 4, lines: 0 },
      },
      down: {
        state: { screen: screen('. fish fish | . . fish | . fish fish | . . . | . . .') },
        expect: { ways: 4, lines: 3 },
      },
      full: {
        state: { screen: screen('fish fish fish | fish fish fish | fish fish fish | . . . | . . .') },
        expect: { ways: 27, lines: 10 },
      },
    },
  ),
  paylines: defineExample(
    ownLines,
    {},
    {
      one: { state: { activeLines: 1 }, expect: { caught: 0, ways: 4 } },
      five: { state: {}, expect: { caught: 2, lines: 2 } },
      drawn: { state: { drawn: [[1, 2, 1, 2, 1]] }, expect: { caught: 3, active: 6 } },
      all: { state: { activeLines: 243 }, expect: { caught: 4, lines: 36 } },
    },
  ),
  'all-lines': defineExample(
    allLines,
    {},
    {
      three: { state: {}, expect: { ways: 1, carrying: 9, shorter: 0 } },
      four: {
        state: { screen: screen('. fish . | fish . . | . fish . | . . fish | . . .') },
        expect: { ways: 1, carrying: 3, shorter: 6 },
      },
      five: {
        state: { screen: screen('. fish . | fish . . | . fish . | . . fish | . fish .') },
        expect: { ways: 1, carrying: 1, shorter: 8 },
      },
      several: {
        state: { screen: screen('fish . fish | . fish . | fish fish fish | . . . | . . .') },
        expect: { ways: 6, carrying: 54, shorter: 0 },
      },
    },
  ),
  units: defineExample(
    units,
    {},
    {
      ten: { state: {}, expect: { lineBet: 0.2, 'ways.won': 2, 'lines.won': 2 } },
      five: { state: { activeLines: 5 }, expect: { lineBet: 0.4, 'ways.won': 2, 'lines.won': 4 } },
      'same-number': { state: { lineRate: '1' }, expect: { 'ways.won': 2, 'lines.won': 0.2 } },
      all: {
        state: { bet: '2.43', activeLines: 243, lineRate: '27' },
        expect: { lineBet: 0.01, 'ways.won': 2.43, 'lines.won': 2.43 },
      },
    },
  ),
  'small-game': defineExample(
    smallGame,
    {},
    {
      start: {
        state: {},
        expect: { 'ways.hitRate': 42.1875, 'lines.hitRate': 23.4375, 'ways.rtp': 90, 'lines.rtp': 95 },
      },
      'all-lines': { state: { activeLines: 8 }, expect: { 'lines.hitRate': 42.1875, 'lines.rtp': 95 } },
      'one-line': { state: { activeLines: 1 }, expect: { 'lines.hitRate': 12.5, 'lines.rtp': 95 } },
      'better-rate': { state: { wayRate: '0.98' }, expect: { 'ways.hitRate': 42.1875, 'ways.rtp': 98 } },
    },
  ),
  'two-books': defineExample(
    twoBooks,
    {},
    {
      three: { state: {}, expect: { ways: 27, 'ways.pay': 27, lines: 10, 'lines.pay': 30 } },
      'five-lines': { state: { activeLines: 5 }, expect: { lines: 5, 'lines.pay': 30 } },
      taller: { state: { height: 4 }, expect: { ways: 64, 'ways.pay': 64, 'lines.pay': 30 } },
      four: { state: { holding: [1, 2, 3, 5] }, expect: { ways: 81, 'ways.pay': 141.75, lines: 10, 'lines.pay': 100 } },
    },
  ),
};
