import type * as Added from './added.ts';
import { type Amount, readPositive } from './amount.ts';
import type { GameFile, Mode, Rules, Screen } from './files.ts';
import { type Cause, type Path, refuse } from './problem.ts';
import { type Rule, withRules } from './rule.ts';
import { type GameSymbol, findId, readSymbols } from './symbols.ts';

/** Positions in `Game.symbols`, one list per reel: a screen, or a set of strips. */
export type Reels = readonly (readonly number[])[];

export type StripSet = 'base' | 'free';

/** A game whose fields agree with one another, with exact amounts and every default filled in. */
export interface Game extends Added.Game {
  /** Every rule that there is, whether or not it applies to this game. */
  rulebook: readonly Rule[];
  name: string;
  mode: Mode;
  heights: readonly number[];
  symbols: readonly GameSymbol[];
  ids: readonly string[];
  rules: Rules;
  freeSpins: { factor: Amount; limit?: number };
  cap?: Amount;
  strips?: Record<StripSet, Reels>;
}

export function overrideRules(rules: Rules, overrides: Partial<Rules> = {}): Rules {
  return { ...rules, ...Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== undefined)) };
}

export function checkOnePerReel(list: readonly unknown[], reels: number, path: Path): void {
  if (list.length !== reels) refuse({ code: 'one-per-reel', found: list.length, reels }, path);
}

export function checkMode(mode: Mode, modes: readonly Mode[], value: unknown, path: Path): void {
  if (value !== undefined && !modes.includes(mode)) refuse({ code: 'other-mode', mode: modes[0]!, modes }, path);
}

/** What the first rule with an answer says. */
function ask<T>({ rulebook }: Game, question: (rule: Rule) => T | undefined): T | undefined {
  return rulebook.reduce<T | undefined>((answer, rule) => answer ?? question(rule), undefined);
}

/** The heights that a reel, from 0, may have, with their weights. */
export function heightsOn(game: Game, reel: number): ReadonlyMap<number, number> {
  return ask(game, (rule) => rule.heightsOn?.(game, reel)) ?? new Map([[game.heights[reel]!, 1]]);
}

/** The weights of a strip's stops, unless they are equal. */
export function stopsOn(game: Game, set: StripSet, reel: number): readonly number[] | undefined {
  return ask(game, (rule) => rule.stopsOn?.(game, set, reel));
}

/** Why the symbol cannot land on the reel, both numbered from 0. */
export function whyNoLanding(game: Game, symbol: number, reel: number): Cause | undefined {
  return ask(game, (rule) => rule.forbidsLanding?.(game.symbols[symbol]!, reel + 1));
}

export function readReels(game: Game, reels: Screen, path: Path): Reels {
  checkOnePerReel(reels, game.heights.length, path);
  return reels.map((ids, reel) =>
    ids.map((id, row) => {
      const symbol = findId(game.ids, id, [...path, reel, row]);
      const cause = whyNoLanding(game, symbol, reel);
      return cause ? refuse(cause, [...path, reel, row]) : symbol;
    }),
  );
}

export function readScreen(game: Game, screen: Screen, path: Path = ['screens', 0]): Reels {
  const reels = readReels(game, screen, path);
  game.heights.forEach((height, reel) => {
    const found = reels[reel]!.length;
    if (found === height) return;
    const heights = [...heightsOn(game, reel).keys()];
    if (heights.length === 1) refuse({ code: 'wrong-height', found, height }, [...path, reel]);
    if (!heights.includes(found)) refuse({ code: 'unlisted-height', found, heights }, [...path, reel]);
  });
  return reels;
}

/** Checks what the shape of a file cannot show. */
export function readGame(rulebook: readonly Rule[], file: GameFile): Game {
  const core = {
    rulebook,
    name: file.name,
    mode: file.mode,
    heights: file.heights,
    symbols: readSymbols(rulebook, file),
    ids: file.symbols.map(({ id }) => id),
    rules: overrideRules(
      withRules<Rules>({}, rulebook, (rule) => rule.defaults),
      file.rules,
    ),
    freeSpins: {
      factor: readPositive(file.freeSpins?.factor ?? 1, ['freeSpins', 'factor']),
      limit: file.freeSpins?.limit,
    },
    cap: file.cap === undefined ? undefined : readPositive(file.cap, ['cap']),
  };
  const game = withRules<Game>(core, rulebook, (rule, soFar) => rule.readGame?.(file, soFar));
  if (!file.strips) return game;

  const base = readReels(game, file.strips.base, ['strips', 'base']);
  const free = file.strips.free ? readReels(game, file.strips.free, ['strips', 'free']) : base;
  return { ...game, strips: { base, free } };
}
