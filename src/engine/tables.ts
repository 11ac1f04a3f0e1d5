import type * as Added from './added.ts';
import { type Amount, ONE, ratio } from './amount.ts';
import { type GameAmount, checkExact, toSafe } from './exactness.ts';
import { type Factor, toFactor } from './factor.ts';
import type { Rules } from './files.ts';
import type { Game } from './game.ts';
import { type Rule, withRules } from './rule.ts';
import type { GameSymbol } from './symbols.ts';

export type Settings = Rules & Added.Settings;

/** A game as flat tables of safe integers. Pay is counted in units, `unitsPerBet` to a total bet. */
export interface Tables extends Added.Tables {
  game: Game;
  settings: Settings;
  /** The rules that apply to the game. */
  rulesInPlay: readonly Rule[];
  amounts: readonly GameAmount[];
  reelCount: number;
  /** On the tallest screen. */
  cellCount: number;
  symbolCount: number;
  unitsPerBet: number;
  /** For each symbol in a cell, the symbols with `pays` that it counts as. */
  countsAs: readonly (readonly number[])[];
  /** The most free spins that one round can award; Infinity without a limit. */
  spinLimit: number;
  freeFactor: Factor;
  /** Infinity without a cap. */
  capUnits: number;
}

export function unitsToBets(tables: Tables, units: number): Amount {
  return ratio(checkExact(tables, units), tables.unitsPerBet);
}

export function betsToUnits(tables: Tables, bets: Amount): number {
  return toSafe(tables, bets.mul(ratio(tables.unitsPerBet)).n);
}

function rulesInPlay(game: Game, settings: Settings): Rule[] {
  return game.rulebook.filter(
    ({ mode = game.mode, appliesTo }) => mode === game.mode && (appliesTo?.(game, settings) ?? true),
  );
}

/** How many of the paytable's units, such as coins or line bets, make a total bet. */
export function ratesPerBet(game: Game, settings: Settings): Amount {
  return rulesInPlay(game, settings).find((rule) => rule.ratesPerBet)!.ratesPerBet!(game, settings);
}

function listAmounts(game: Game, settings: Settings): GameAmount[] {
  const perBet = ratesPerBet(game, settings);
  return [
    ...game.symbols.flatMap(({ pays = [] }, index) =>
      [...pays].map(([key, amount]) => ({
        amount,
        path: ['symbols', index, 'pays', `${key}`],
        bets: amount.div(perBet),
      })),
    ),
    ...rulesInPlay(game, settings).flatMap((rule) => rule.amounts?.(game) ?? []),
    { amount: game.freeSpins.factor, path: ['freeSpins', 'factor'] },
    ...(game.cap ? [{ amount: game.cap, path: ['cap'], bets: game.cap }] : []),
  ];
}

function commonDenominator(amounts: readonly Amount[]): bigint {
  return amounts.reduce((common, amount) => common * amount.mul(ratio(common)).d, 1n);
}

export function compile(game: Game, settings: Settings = game.rules): Tables {
  const { symbols, freeSpins } = game;
  const rules = rulesInPlay(game, settings);
  const amounts = listAmounts(game, settings);
  const ladders = [[freeSpins.factor], ...rules.map((rule) => rule.factors?.(game) ?? [])];
  const unit = [amounts.map(({ bets = ONE }) => bets), ...ladders].map(commonDenominator).reduce((a, b) => a * b);
  const safe = (whole: bigint): number => toSafe({ game, amounts }, whole);
  const countsAs = (cell: GameSymbol, symbol: GameSymbol): boolean =>
    symbol === cell || rules.some((rule) => rule.standsFor?.(cell, symbol, game));
  const core = {
    game,
    settings,
    rulesInPlay: rules,
    amounts,
    reelCount: game.heights.length,
    cellCount: game.heights.reduce((cells, height) => cells + height),
    symbolCount: symbols.length,
    unitsPerBet: safe(unit),
    countsAs: symbols.map((cell) =>
      symbols.flatMap((symbol, index) => (symbol.pays && countsAs(cell, symbol) ? index : [])),
    ),
    spinLimit: freeSpins.limit ?? Infinity,
    freeFactor: toFactor({ game, amounts }, freeSpins.factor),
    capUnits: game.cap ? safe(game.cap.mul(ratio(unit)).n) : Infinity,
  };
  return withRules<Tables>(core, rules, (rule, soFar) => rule.compile?.(soFar));
}
