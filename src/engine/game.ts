import { type Amount, readPositive } from './amount.ts';
import type { GameFile, Mode, Rules, Screen } from './files.ts';
import { type Path, refuse } from './problem.ts';
import { type GameSymbol, findId, isOrdinary, readSymbols } from './symbols.ts';

/** Positions in `Game.symbols`, one list per reel: a screen, or a set of strips. */
export type Reels = readonly (readonly number[])[];

/** A game whose fields agree with one another, with exact amounts and every default filled in. */
export interface Game {
  name: string;
  mode: Mode;
  heights: readonly number[];
  /** Rows from 1. Empty in a ways game. */
  lines: readonly (readonly number[])[];
  coinsPerBet: Amount;
  symbols: readonly GameSymbol[];
  ids: readonly string[];
  rules: Rules;
  freeSpins: { factor: Amount; limit?: number; expands: boolean; growsTo?: number };
  cap?: Amount;
  buyCost?: Amount;
  strips?: { base: Reels; free: Reels };
}

const DEFAULT_RULES: Rules = { wildFactors: 'unknown', wildsAlone: false, wildsExpand: false, lineWins: 'best' };

export function overrideRules(rules: Rules, overrides: Partial<Rules> = {}): Rules {
  return {
    wildFactors: overrides.wildFactors ?? rules.wildFactors,
    wildsAlone: overrides.wildsAlone ?? rules.wildsAlone,
    wildsExpand: overrides.wildsExpand ?? rules.wildsExpand,
    lineWins: overrides.lineWins ?? rules.lineWins,
  };
}

export function checkOnePerReel(list: readonly unknown[], reels: number, path: Path): void {
  if (list.length !== reels) refuse({ code: 'one-per-reel', found: list.length, reels }, path);
}

export function checkMode(mode: Mode, needed: Mode, value: unknown, path: Path): void {
  if (value !== undefined && mode !== needed) refuse({ code: 'other-mode', mode: needed }, path);
}

function readReels(game: Game, reels: Screen, path: Path): Reels {
  checkOnePerReel(reels, game.heights.length, path);
  return reels.map((ids, reel) =>
    ids.map((id, row) => {
      const index = findId(game.ids, id, [...path, reel, row]);
      const { wild } = game.symbols[index]!;
      if (wild && !wild.reels.includes(reel + 1)) {
        refuse({ code: 'wild-off-reel', id, reels: wild.reels }, [...path, reel, row]);
      }
      return index;
    }),
  );
}

export function readScreen(game: Game, screen: Screen, path: Path = ['screens', 0]): Reels {
  const reels = readReels(game, screen, path);
  game.heights.forEach((height, reel) => {
    const found = reels[reel]!.length;
    if (found !== height) refuse({ code: 'wrong-height', found, height }, [...path, reel]);
  });
  return reels;
}

function checkLines({ mode, lines, heights }: GameFile): void {
  if (mode === 'lines' && !lines?.length) refuse({ code: 'missing-field' }, ['lines']);
  lines?.forEach((rows, line) => {
    checkOnePerReel(rows, heights.length, ['lines', line]);
    rows.forEach((row, reel) => {
      const height = heights[reel]!;
      if (row > height) refuse({ code: 'row-off-screen', row, height }, ['lines', line, reel]);
    });
  });
}

function readFreeSpins({ mode, heights, freeSpins = {} }: GameFile): Game['freeSpins'] {
  const growsTo = freeSpins.expansion?.growsTo;
  const growsToPath = ['freeSpins', 'expansion', 'growsTo'];
  const height = Math.max(...heights);
  checkMode(mode, 'ways', growsTo, growsToPath);
  if (growsTo !== undefined && growsTo < height) refuse({ code: 'grows-below-height', height }, growsToPath);
  return {
    factor: readPositive(freeSpins.factor ?? 1, ['freeSpins', 'factor']),
    limit: freeSpins.limit,
    expands: freeSpins.expansion !== undefined,
    growsTo,
  };
}

function checkSpecialWeights(game: Game): void {
  if (!game.freeSpins.expands) return;
  game.symbols.forEach((symbol, index) => {
    if (symbol.specialWeight.gt(0) && !isOrdinary(symbol)) {
      refuse({ code: 'not-ordinary', id: symbol.id }, ['symbols', index, 'specialWeight']);
    }
  });
}

/** Checks what the shape of a file cannot show. For data from outside, `formats/game` comes first. */
export function toGame(file: GameFile): Game {
  const optional = (field: 'cap' | 'buyCost'): Amount | undefined =>
    file[field] === undefined ? undefined : readPositive(file[field], [field]);
  checkLines(file);
  checkMode(file.mode, 'ways', file.coinsPerBet, ['coinsPerBet']);
  const game: Game = {
    name: file.name,
    mode: file.mode,
    heights: file.heights,
    lines: file.mode === 'lines' ? file.lines! : [],
    coinsPerBet: readPositive(file.coinsPerBet ?? 1, ['coinsPerBet']),
    symbols: readSymbols(file.symbols, file.heights.length),
    ids: file.symbols.map(({ id }) => id),
    rules: overrideRules(DEFAULT_RULES, file.rules),
    freeSpins: readFreeSpins(file),
    cap: optional('cap'),
    buyCost: optional('buyCost'),
  };
  checkSpecialWeights(game);
  if (!file.strips) return game;

  const base = readReels(game, file.strips.base, ['strips', 'base']);
  const free = file.strips.free ? readReels(game, file.strips.free, ['strips', 'free']) : base;
  return { ...game, strips: { base, free } };
}
