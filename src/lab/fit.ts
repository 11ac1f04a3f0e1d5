import type { Source } from '../calculators/calculator.ts';
import { withBlank } from '../calculators/screen-edits.ts';
import type { GameFile, RoundFile, Screen, SymbolFile } from '../engine/files.ts';
import { BLANK } from '../formats/notation.ts';
import { patched } from './document.ts';

export const isBlank = ({ pays, wild, scatter }: SymbolFile): boolean => !pays && !wild && !scatter;
export const isOrdinary = ({ pays, wild, scatter }: SymbolFile): boolean => Boolean(pays) && !wild && !scatter;

export function idsOf({ symbols }: GameFile, test: (symbol: SymbolFile) => boolean = () => true): string[] {
  return symbols.filter(test).map(({ id }) => id);
}

/** The symbol that a dot, or the eraser, stands for. A game may not have it yet. */
export function blankOf(game: GameFile): string {
  const blanks = idsOf(game, isBlank);
  return blanks.includes(BLANK) ? BLANK : (blanks[0] ?? BLANK);
}

/** `reel` is from 0. */
export function idsOnReel(game: GameFile, reel: number): string[] {
  return idsOf(game, ({ wild }) => wild?.reels?.includes(reel + 1) ?? true);
}

/** What goes in a cell that has nothing: a blank, or else a symbol that is least likely to win there. */
export function fillerFor(game: GameFile, screen: Screen, reel: number, not?: string): string {
  const allowed = idsOnReel(game, reel).filter((id) => id !== not);
  const plain = idsOf(game, isOrdinary).filter((id) => id !== not);
  const neighbours = screen[reel === 0 ? 1 : 0] ?? [];
  const blank = blankOf(game);
  if (allowed.includes(blank)) return blank;
  return plain.findLast((id) => !neighbours.includes(id)) ?? plain.at(-1) ?? allowed[0] ?? BLANK;
}

/** Keeps every cell that the game still allows. */
export function fitScreen(game: GameFile, screen: Screen): Screen {
  const fitted = [...screen].slice(0, game.heights.length);
  game.heights.forEach((height, reel) => {
    const allowed = idsOnReel(game, reel);
    fitted[reel] = Array.from({ length: height }, (_, row) => {
      const id = screen[reel]?.[row];
      return id !== undefined && allowed.includes(id) ? id : fillerFor(game, fitted, reel);
    });
  });
  return fitted;
}

function fitStake({ mode, lines = [] }: GameFile, { bet, lineBet, activeLines }: RoundFile): Partial<RoundFile> {
  if (mode === 'ways') return { bet: bet ?? lineBet, lineBet: undefined, activeLines: undefined };
  return { activeLines: activeLines && Math.min(activeLines, lines.length) };
}

function fitBonus(game: GameFile, { special, start, screens, bought }: RoundFile): Partial<RoundFile> {
  const ordinary = idsOf(game, isOrdinary);
  const expansion = game.freeSpins?.expansion;
  const needsSpecial = expansion && (start || screens.length > 1);
  const stored =
    expansion?.growsTo && start?.stored ? game.heights.map((_, reel) => start.stored![reel] ?? 0) : undefined;
  return {
    special: ordinary.find((id) => id === special) ?? (needsSpecial ? ordinary[0] : undefined),
    start: start && patched(start, { stored }),
    bought: game.buyCost === undefined ? undefined : bought,
  };
}

/** A game gains a blank only when a screen shows one. */
export function withNeededBlank(game: GameFile, screens: readonly Screen[]): GameFile {
  const isNeeded = !idsOf(game).includes(BLANK) && screens.some((screen) => screen.flat().includes(BLANK));
  return isNeeded ? withBlank(game) : game;
}

/** The game with a round made to agree with it, changed as little as possible. */
export function fit(game: GameFile, round: RoundFile): Source {
  const screens = round.screens.map((screen) => fitScreen(game, screen));
  return {
    game: withNeededBlank(game, screens),
    round: patched(round, { screens, ...fitStake(game, round), ...fitBonus(game, round) }),
  };
}
