import type { Amount } from './amount.ts';
import type { GameAmount } from './exactness.ts';
import type { GameFile, RoundFile, Rules, SymbolFile } from './files.ts';
import type { Game, Reels } from './game.ts';
import type { Spin } from './play.ts';
import type { Cause, Path } from './problem.ts';
import type { RoundState } from './round-state.ts';
import type { Round } from './round.ts';
import type { GameSymbol } from './symbols.ts';
import type { Settings, Tables } from './tables.ts';
import type { Shown, Windows } from './windows.ts';
import type { WinLog } from './wins.ts';

/** Returns what the screen pays, in units. It allocates nothing unless it wins with a `log`, or changes the bonus. */
export type Score = (windows: Windows, shown: Shown, state: RoundState, log?: WinLog) => number;

/** A rule's arithmetic: the steps, from a file to a scored spin, in which it takes part. */
export interface Rule {
  // These run for every game, so that a rule can refuse its fields where they do not belong.
  defaults?: Partial<Rules>;
  readSymbol?(file: SymbolFile, game: GameFile, path: Path): Partial<GameSymbol> | undefined;
  readGame?(file: GameFile, game: Game): Partial<Game> | undefined;
  readRound?(file: RoundFile, game: Game, round: Round): Partial<Round>;
  /** Why the symbol cannot land on the reel, numbered from 1. */
  forbidsLanding?(symbol: GameSymbol, reel: number): Cause | undefined;

  /** Whether the steps below run for this game. Without it they always do. */
  appliesTo?(game: Game): boolean;
  /** For a mode: how many units of the paytable make a total bet. */
  ratesPerBet?(game: Game, settings: Settings): Amount;
  amounts?(game: Game): GameAmount[];
  standsFor?(cell: GameSymbol, symbol: GameSymbol): boolean;
  compile?(tables: Tables): Partial<Tables>;
  summarise?(windows: Windows, contents: Reels): Partial<Windows>;
  score?: Score;
  /** In free spins only, after every `score`. */
  scoreFree?: Score;
  /** Adds to a spin's report. The simulator makes none. */
  afterSpin?(spin: Spin, state: RoundState, round: Round): Partial<Spin> | undefined;
}

/** The engine's part of something, with each rule's part added in turn. */
export function withRules<T>(
  core: NoInfer<Partial<T>>,
  rules: readonly Rule[],
  partOf: (rule: Rule, soFar: T) => NoInfer<Partial<T>> | undefined,
): T {
  return rules.reduce((soFar, rule) => Object.assign(soFar as object, partOf(rule, soFar)) as T, core as T);
}
