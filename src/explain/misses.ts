import type { RoundFile, Screen } from '../engine/files.ts';
import type { Game } from '../engine/game.ts';
import type { Spin } from '../engine/play.ts';
import type { Shown, Windows } from '../engine/windows.ts';

/** Something that looks like a win and is not. Where it has `needs`, that is the least that would pay. */
export type MissOf<Kind, Details = object> = { kind: Kind; symbol: string } & Details;

export interface PlayedScreen extends Omit<RoundFile, 'screens'> {
  screen: Screen;
  spin: Spin;
  /** The step of the spin that the screen shows. Default: the first. */
  step?: number;
}

/** A played screen as the scorer sees it. */
export interface MissSearch {
  game: Game;
  played: PlayedScreen;
  windows: Windows;
  shown: Shown;
  /** The symbols that have won, or whose miss an earlier rule has explained. */
  explained: ReadonlySet<string>;
}

/** `name` is the symbol's. */
export type MissSentences<Miss extends { kind: string }> = {
  [Kind in Miss['kind']]: (miss: Extract<Miss, { kind: Kind }>, name: string) => string;
};
