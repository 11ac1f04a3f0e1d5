import type { GameFile, Screen } from '../../engine/files.ts';
import type { Calculator } from '../../figures/calculator.ts';
import * as field from '../../figures/fields.ts';
import { rememberedGame } from '../../figures/remembered.ts';
import { fishGame } from '../../games/fish-game.ts';
import { quantity } from '../../i18n/quantity.ts';
import { type Run, surveyRun } from '../../rules/runs/survey.ts';

export const REELS = 6;
export const HEIGHTS = [2, 3, 4, 5, 6, 7];
const [LOWEST, TALLEST] = [HEIGHTS[0]!, HEIGHTS.at(-1)!];

const GAME: GameFile = {
  ...fishGame(Array<number>(REELS).fill(TALLEST)),
  heightWeights: Array.from({ length: REELS }, () => Object.fromEntries(HEIGHTS.map((height) => [height, 1]))),
};

export interface HeightsState {
  heights: number[];
}

export interface HeightsView {
  game: GameFile;
  /** Full of fish, so that it makes every way that it has room for. */
  screen: Screen;
  run: Run;
}

export const changingHeights: Calculator<HeightsState, HeightsView> = {
  fields: { heights: field.rowOf(field.whole(LOWEST, TALLEST), REELS) },
  defaults: { heights: [3, 5, 2, 6, 4, 3] },
  compute({ heights }) {
    const screen = heights.map((height) => Array<string>(height).fill('fish'));
    return { game: GAME, screen, run: surveyRun(rememberedGame(GAME), screen, 'fish') };
  },
  figures: ({ screen, run }) => ({ cells: quantity('number', screen.flat().length), ways: quantity('ways', run.ways) }),
  source: ({ game, screen }) => ({ game, round: { screens: [screen] } }),
};
