import type { Screen } from '../../engine/files.ts';
import type { Calculator } from '../../figures/calculator.ts';
import * as field from '../../figures/fields.ts';
import { readNotation } from '../../formats/notation.ts';
import { FISH } from '../../games/explained.ts';
import { type Comparison, compare, comparisonFigures, sourceOfSides } from './comparison.ts';
import { type Line, STOCK_LINES, TEN_LINES, distinctLines, everyLine } from './paylines.ts';

// The lesson's three calculators that score a reader's screen both ways. They differ in the lines in play.

export const MOST_DRAWN = 20;

export interface ScreenState {
  screen: Screen;
}

function onFixedLines(lines: Line[], notation: string): Calculator<ScreenState, Comparison> {
  return {
    fields: { screen: field.screen },
    defaults: { screen: readNotation(notation) },
    compute: ({ screen }) => compare(screen, lines),
    figures: comparisonFigures,
    source: sourceOfSides,
  };
}

export const sideBySide = onFixedLines(TEN_LINES, '. fish fish | . fish . | . fish fish | . . . | . . .');

export const allLines = onFixedLines(everyLine(FISH.heights), '. fish . | fish . . | . fish . | . . . | . . .');

export interface OwnLinesState extends ScreenState {
  /** How many of the stock lines are in play. */
  activeLines: number;
  /** The reader's own lines, in play after those. */
  drawn: Line[];
}

export const ownLines: Calculator<OwnLinesState, Comparison> = {
  fields: {
    screen: field.screen,
    activeLines: field.whole(1, STOCK_LINES.length),
    drawn: field.listOf(field.listOf(field.whole(1, FISH.heights[0]!), FISH.heights.length, ''), MOST_DRAWN),
  },
  defaults: {
    screen: readNotation('fish . fish | . fish . | fish . fish | . . . | . . .'),
    activeLines: 5,
    drawn: [],
  },
  compute: ({ screen, activeLines, drawn }) =>
    compare(screen, distinctLines([...STOCK_LINES.slice(0, activeLines), ...drawn])),
  figures: comparisonFigures,
  source: sourceOfSides,
};
