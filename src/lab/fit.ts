import type { GameFile, RoundFile, Screen, SymbolFile } from '../engine/files.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Source } from '../figures/calculator.ts';
import { BLANK } from '../formats/notation.ts';
import { LAB_RULEBOOK } from '../rulebook/lab.ts';
import { patched, upTo } from './document.ts';

export const isBlank = ({ pays, wild, scatter }: SymbolFile): boolean => !pays && !wild && !scatter;
export const isOrdinary = ({ pays, wild, scatter }: SymbolFile): boolean => Boolean(pays) && !wild && !scatter;

export function idsOf({ symbols }: GameFile, test: (symbol: SymbolFile) => boolean = () => true): string[] {
  return symbols.filter(test).map(({ id }) => id);
}

/** The symbol that a dot, or the eraser, stands for. A game may not have it yet. */
export function blankOf(game: GameFile): string {
  const blanks = idsOf(game, isBlank);
  if (blanks.length > 0) return blanks.includes(BLANK) ? BLANK : blanks[0]!;
  const ids = idsOf(game);
  return [BLANK, ...upTo(ids.length + 1, 2).map((number) => BLANK + number)].find((id) => !ids.includes(id))!;
}

/** `reel` is from 0. */
export function idsOnReel(game: GameFile, reel: number): string[] {
  return idsOf(game, ({ wild }) => wild?.reels?.includes(reel + 1) ?? true);
}

export function hasRoomForBlank({ symbols }: GameFile): boolean {
  return symbols.length < LIMITS.symbols || symbols.some(isBlank);
}

/** What goes in a cell that has nothing. Only a blank is sure not to win, since a wild may stand for any other. */
export function fillerFor(game: GameFile, reel: number, not?: string): string {
  if (hasRoomForBlank(game)) return blankOf(game);
  const allowed = idsOnReel(game, reel).filter((id) => id !== not);
  const ordinary = idsOf(game, isOrdinary).filter((id) => id !== not);
  // Neighbouring reels differ, so that the fillers make no run among themselves.
  return ordinary.at(-1 - (reel % 2)) ?? allowed[0] ?? BLANK;
}

/** Keeps every cell that the game still allows. */
function fitScreen(game: GameFile, screen: Screen): Screen {
  return game.heights.map((height, reel) => {
    const allowed = idsOnReel(game, reel);
    return Array.from({ length: height }, (_, row) => {
      const id = screen[reel]?.[row];
      return id !== undefined && allowed.includes(id) ? id : fillerFor(game, reel);
    });
  });
}

/** A game gains a blank only when a screen shows one. */
export function withNeededBlank(game: GameFile, screens: readonly Screen[]): GameFile {
  const id = blankOf(game);
  const isNeeded = !idsOf(game).includes(id) && screens.some((screen) => screen.flat().includes(id));
  return isNeeded ? { ...game, symbols: [...game.symbols, { id }] } : game;
}

/** The game with a round made to agree with it, changed as little as possible. */
export function fit(game: GameFile, round: RoundFile): Source {
  const screens = round.screens.map((screen) => fitScreen(game, screen));
  const ordinary = idsOf(game, isOrdinary);
  return {
    game: withNeededBlank(game, screens),
    round: LAB_RULEBOOK.reduce<RoundFile>(
      (fitted, { fitRound }) => patched(fitted, fitRound?.({ game, round: fitted }, ordinary) ?? {}),
      { ...round, screens },
    ),
  };
}
