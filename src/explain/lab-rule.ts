import type { Amount } from '../engine/amount.ts';
import type { GameFile, RoundFile, SymbolFile } from '../engine/files.ts';
import type { Game } from '../engine/game.ts';
import type { GameSymbol } from '../engine/symbols.ts';

// How a rule describes itself to the Lab, which draws its forms, comparisons and sweeps from this.

type Words<T = string> = Record<'en' | 'fr', T>;

export interface Files {
  game: GameFile;
  round: RoundFile;
}

/** A screen in the one-line notation, in a ways game where a run of three `fish` pays 1. */
export interface Example {
  screen: string;
  game?: Partial<GameFile>;
  round?: Partial<RoundFile>;
}

export interface Choice<Value = never> {
  /** Without them, it is an on/off switch. */
  options?: readonly string[];
  sentence: Words;
  /** A screen whose pay tells the options apart. */
  example(value: Value): Example;
}

/** A field's control on the Rules tab. */
export type Control = { section: 'rules' | 'freeSpins' | 'limits'; isShown?(game: GameFile): boolean } & (
  | { kind: 'override' | 'amount' }
  | { kind: 'switch'; whenOn(game: GameFile): unknown }
  | { kind: 'stepper'; range(game: GameFile): [least: number, most: number] }
);

/** With its default filled in. */
export type FieldValue = Amount | number | string | boolean | readonly number[] | { ids: readonly string[] };

export interface Field {
  /** From `game`, `round` or `symbol`, with dots. A switch may share its path with the next field, which names it. */
  path: string;
  name: Words;
  /** For comparing two games. `symbol` is the one in hand, for a symbol's field. */
  value?(game: Game, round: RoundFile, symbol: GameSymbol): FieldValue | undefined;
  /** In place of `value`, for a table. */
  entries?(game: Game, symbol: GameSymbol): Iterable<readonly [number, FieldValue]> | undefined;
  entryName?: Words<(key: number) => string>;
  choice?: Choice;
  control?: Control;
}

export interface SweepRange {
  least: number;
  most: number;
  /** A value to try besides those. */
  also?: number;
  /** One for each reel concerned. */
  present: number[];
  /** The dotted path that it sets, and what a value writes there. */
  path: string;
  write?(value: number): unknown;
}

export interface RuleSweep {
  name: Words;
  remark: Words;
  hasReel?: boolean;
  appliesTo?(files: Files): boolean;
  /** For a sweep about one symbol: whether this can be it. */
  takes?(symbol: SymbolFile): boolean;
  /** `reels` are from 1, and `symbol` is a position. */
  range(files: Files, reels: readonly number[], symbol: number): SweepRange;
}

export interface LabRule {
  fields: Record<string, Field>;
  /** For the values that its fields take. */
  words?: Words<Record<string, string>>;
  sweeps?: Record<string, RuleSweep>;
  /** Mends its fields after the mode or the heights changed. Undefined removes a field. */
  fitGame?(game: GameFile): Partial<GameFile>;
  /** The heights that these reels, from 1, can take with nothing to mend. */
  freeHeights?(game: GameFile, reels: readonly number[]): { least?: number; most?: number };
  /** Its fields for new reels, each a copy of the given old one, from 0. */
  copyReels?(game: GameFile, from: readonly number[]): Partial<GameFile>;
  /** Makes the round agree with the game. `ordinary` is the ids of the ordinary symbols. */
  fitRound?(files: Files, ordinary: readonly string[]): Partial<RoundFile>;
}

/** What a mode puts in a PAR sheet. */
export interface ModeInPar {
  name: Words;
  rateUnit: Words;
  /** Its fields that a sheet gives even where the file leaves them out. */
  defaults?(game: Game): Partial<GameFile>;
  tables?(game: Game, reelHeadings: string[], lang: 'en' | 'fr'): { name: string; rows: (string | number)[][] }[];
}
