import { type Amount, type AmountInput, readNonNegative } from '../../engine/amount.ts';
import { checkMode, checkOnePerReel } from '../../engine/game.ts';
import { type Path, refuse } from '../../engine/problem.ts';
import type { Rule } from '../../engine/rule.ts';
import { type GameSymbol, findId } from '../../engine/symbols.ts';
import { RUN_MODES } from '../runs/rule.ts';
import { type ExpansionWin, scoreExpansion } from './score.ts';

declare module '../../engine/added.ts' {
  interface SymbolFile {
    specialWeight?: AmountInput;
  }
  interface FreeSpinsFile {
    expansion?: { growsTo?: number };
  }
  interface RoundFile {
    special?: string;
  }
  interface StartFile {
    stored?: number[];
  }
  interface Rules {
    /** Whether a reel with a wild joins the special symbol's expansion. */
    wildsExpand: boolean;
  }
  interface Game {
    expansion?: { growsTo?: number };
  }
  interface GameSymbol {
    specialWeight: Amount;
  }
  interface Bonus {
    /** A position in `Game.symbols`. */
    special?: number;
    /** Copies that each column has stored; none, if missing. */
    stored?: readonly number[];
  }
  interface Spin {
    /** After the spin; only where columns grow. */
    stored?: number[];
  }
  interface Wins {
    expansion: ExpansionWin;
  }
  interface Causes {
    expansion:
      | { code: 'not-ordinary'; id: string }
      | { code: 'grows-below-height'; height: number }
      | { code: 'special-needed' };
  }
  interface Reasons {
    expansion: { code: 'unknown-special-weights' } | { code: 'growing-columns' };
  }
}

/** The limit of `growsTo`. */
export const TALLEST_GROWTH = 20;

export const EXPANSION = ['freeSpins', 'expansion'];
export const GROWTH = [...EXPANSION, 'growsTo'];

function checkOrdinary({ id, isOrdinary }: GameSymbol, path: Path): void {
  if (!isOrdinary) refuse({ code: 'not-ordinary', id }, path);
}

/** In free spins a special symbol fills each reel that holds it. Columns may store a copy each time, and so grow. */
export const expansion: Rule = {
  defaults: { wildsExpand: false },
  readSymbol: ({ specialWeight = 0 }, _, path) => ({
    specialWeight: readNonNegative(specialWeight, [...path, 'specialWeight']),
  }),
  readGame({ freeSpins }, { mode, heights, symbols }) {
    if (!freeSpins?.expansion) return undefined;
    const { growsTo } = freeSpins.expansion;
    const height = Math.max(...heights);
    checkMode(mode, RUN_MODES, freeSpins.expansion, EXPANSION);
    checkMode(mode, ['ways'], growsTo, GROWTH);
    if (growsTo !== undefined && growsTo < height) refuse({ code: 'grows-below-height', height }, GROWTH);
    symbols.forEach(
      (symbol, index) => symbol.specialWeight.gt(0) && checkOrdinary(symbol, ['symbols', index, 'specialWeight']),
    );
    return { expansion: { growsTo } };
  },
  readRound(file, game, { bonus }) {
    const special = file.special === undefined ? undefined : findId(game.ids, file.special, ['special']);
    if (special !== undefined) checkOrdinary(game.symbols[special]!, ['special']);
    const stored = file.start?.stored;
    if (stored) {
      if (!game.expansion?.growsTo) refuse({ code: 'needs-game-field', field: GROWTH.join('.') }, ['start', 'stored']);
      checkOnePerReel(stored, game.heights.length, ['start', 'stored']);
    }
    return { bonus: { ...bonus, special, stored } };
  },
  appliesTo: (game) => game.expansion !== undefined,
  scoreFree: scoreExpansion,
  afterSpin: (_, { bonus, tables: { game } }) =>
    game.expansion!.growsTo ? { stored: game.heights.map((_, reel) => bonus.stored?.[reel] ?? 0) } : undefined,
};
