import type { GameFile, RoundFile, Screen } from '../engine/files.ts';
import { withBlank } from '../figures/screen-edits.ts';
import { BLANK, readNotation } from '../formats/notation.ts';
import { BUILT_IN_GAMES } from '../games/built-in.ts';
import { BOOK_OF_RA, FISH, GOLDEN_SANDS } from '../games/explained.ts';
import { labelIn } from '../games/symbol-names.ts';
import type { Lang } from '../i18n/language.ts';
import { type LabDocument, patched } from './document.ts';
import { fit, idsOf, idsOnReel, isBlank, isOrdinary } from './fit.ts';
import { LAB } from './messages/bench.ts';
import { paintScreen } from './round-edits.ts';

/** A screen to begin with, made of the game's own symbols: a short run of the first, among the others. */
function sampleScreen(game: GameFile): Screen {
  const [first, ...others] = idsOf(game, isOrdinary);
  let next = 0;
  return game.heights.map((height, reel) => {
    const runRow = game.mode === 'lines' ? game.lines![0]![reel]! - 1 : reel % height;
    // A game from a file gains no symbol for the sake of this screen.
    const spare = idsOf(game, isBlank)[0] ?? first ?? idsOnReel(game, reel)[0] ?? '';
    return Array.from(
      { length: height },
      (_, row) => (reel < 3 && row === runRow ? first : others[next++ % others.length]) ?? spare,
    );
  });
}

/** Work on a game that comes without a round. */
export function documentFor(game: GameFile): LabDocument {
  return fit(game, { screens: [sampleScreen(game)] });
}

export function blankDocument(name: string): LabDocument {
  return fit({ format: 1, name, mode: 'ways', heights: [3, 3, 3, 3, 3], symbols: [{ id: BLANK }] }, { screens: [[]] });
}

const oneScreen = (notation: string): RoundFile => ({ screens: [readNotation(notation)] });

const FISH_DOCUMENT: LabDocument = {
  game: FISH,
  round: oneScreen('fish crab fish | shell wild crab | fish star crab | star fish shell | shell . star'),
};

const SANDS: LabDocument = {
  game: withBlank(GOLDEN_SANDS),
  round: oneScreen('mask . mask | . mask . | mask mask mask | . . . | . . . | . . .'),
};

const RA: LabDocument = {
  game: withBlank(BOOK_OF_RA),
  round: { lineBet: '0.1', ...oneScreen('king mummy ten | . mummy ten | . book . | . . ten | . . .') },
};

const PREPARED = new Map([
  [GOLDEN_SANDS, SANDS],
  [BOOK_OF_RA, RA],
]);

/** A built-in game's label becomes its name, so that the designer has one name to change. */
function named(document: LabDocument, lang: Lang): LabDocument {
  const { label, name } = document.game;
  return { ...document, game: patched(document.game, { name: labelIn(label, lang) ?? name, label: undefined }) };
}

export function firstDocument(lang: Lang): LabDocument {
  return { ...FISH_DOCUMENT, game: { ...FISH, name: LAB[lang].firstName } };
}

export function builtInDocuments(lang: Lang): LabDocument[] {
  const others = [...BUILT_IN_GAMES.values()].filter((game) => game !== FISH);
  return [firstDocument(lang), ...others.map((game) => named(PREPARED.get(game) ?? documentFor(game), lang))];
}

function sandsWithStores(stored: number[]): LabDocument {
  const round = oneScreen('mask . . | . . . | . mask . | . . . | . . mask | . . .');
  return { ...SANDS, round: { ...round, special: 'mask', start: { freeSpinsLeft: 10, stored } } };
}

/** What-ifs that are ready to look at, with A pinned. */
export function questions(lang: Lang): Record<'wild' | 'stores' | 'lines', LabDocument> {
  const fish = firstDocument(lang);
  return {
    wild: { ...fish, ...paintScreen(0, [{ reel: 5, row: 2 }], 'wild')(fish), pinned: fish },
    stores: { ...sandsWithStores([1, 0, 1, 0, 1, 0]), pinned: sandsWithStores([0, 0, 0, 0, 0, 0]) },
    lines: { ...RA, pinned: { ...RA, round: { ...RA.round, activeLines: 5 } } },
  };
}
