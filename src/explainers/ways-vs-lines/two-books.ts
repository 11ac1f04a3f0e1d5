import { ZERO } from '../../engine/amount.ts';
import type { GameFile, RoundFile } from '../../engine/files.ts';
import type { Calculator } from '../../figures/calculator.ts';
import * as field from '../../figures/fields.ts';
import { blankScreen, fill, withBlank } from '../../figures/screen-edits.ts';
import { BOOK_OF_RA, GOLDEN_SANDS } from '../../games/explained.ts';
import { type Quantity, quantity } from '../../i18n/quantity.ts';
import type { ExpansionWin } from '../../rules/expansion/score.ts';
import { worth } from '../../rules/lines/stake.ts';
import { MODES, type Mode, type Side, scoreSide, sourceOfSides } from './comparison.ts';
import { TEN_LINES } from './paylines.ts';

/** The reels that both games have. */
export const SHARED_REELS = BOOK_OF_RA.heights.map((_, reel) => reel + 1);
const LOWEST_COLUMN = GOLDEN_SANDS.heights[0]!;
const TALLEST_COLUMN = GOLDEN_SANDS.freeSpins!.expansion!.growsTo!;

export interface TwoBooksState {
  /** The reels that show the special symbol, in both games. */
  holding: number[];
  /** What every column of Golden Sands expands to. */
  height: number;
  /** In Book of Ra. */
  activeLines: number;
  bet: string;
}

export interface BookSide extends Side {
  expansion?: ExpansionWin;
}

function freeSpin(game: GameFile, special: string, holding: number[], round: Omit<RoundFile, 'screens'>): BookSide {
  const cells = holding.map((reel) => ({ reel, row: 2 }));
  const screens = [fill(blankScreen(game.heights), cells, special)];
  const side = scoreSide({ game: withBlank(game), round: { ...round, special, screens } });
  return { ...side, expansion: side.wins.find((win) => win.kind === 'expansion') };
}

function sideFigures(mode: Mode, { expansion, outcome }: BookSide): [string, Quantity][] {
  const { bets, money } = worth(expansion?.pay ?? ZERO, outcome.stake);
  return [
    [mode, quantity(mode, expansion?.[mode] ?? 0)],
    [`${mode}.pay`, quantity('bets', bets)],
    [`${mode}.won`, quantity('money', money)],
  ];
}

export const twoBooks: Calculator<TwoBooksState, Record<Mode, BookSide>> = {
  fields: {
    holding: field.listOf(field.whole(1, SHARED_REELS.length), SHARED_REELS.length),
    height: field.whole(LOWEST_COLUMN, TALLEST_COLUMN),
    activeLines: field.whole(1, TEN_LINES.length),
    bet: field.positiveAmount,
  },
  defaults: { holding: [1, 3, 5], height: LOWEST_COLUMN, activeLines: TEN_LINES.length, bet: '1' },
  compute({ holding, height, activeLines, bet }) {
    const stored = GOLDEN_SANDS.heights.map((lowest) => height - lowest);
    return {
      ways: freeSpin(GOLDEN_SANDS, 'mask', holding, { bet, start: { freeSpinsLeft: 1, stored } }),
      lines: freeSpin(BOOK_OF_RA, 'statue', holding, { bet, activeLines, start: { freeSpinsLeft: 1 } }),
    };
  },
  figures: (view) => Object.fromEntries(MODES.flatMap((mode) => sideFigures(mode, view[mode]))),
  source: sourceOfSides,
};
