import { LIMITS } from '../../engine/limits.ts';
import { type Tables, rateOf } from '../../engine/scorer/tables.ts';
import { type Budget, STEPS_TO_KEEP } from '../budget.ts';
import { Catalogue } from '../lazy.ts';

export interface PathWin {
  symbol: number;
  length: number;
  units: bigint;
}

/** Where a path stands after some reels. Paths in one state pay alike from there on. */
export interface PathState {
  id: number;
  length: number;
  /** The symbols whose run goes on. */
  running: readonly number[];
  factor: bigint;
  /** Whether a real copy has been met, or none is needed. */
  qualifies: boolean;
  /** The best run that has ended, where only the best pays. */
  best?: PathWin;
  /** By the symbol in the next cell. */
  steps: PathStep[];
}

export interface PathStep {
  wins: readonly PathWin[];
  /** Undefined once nothing more can be won. */
  next?: PathState;
}

/** Stands for any cell that ends every run. */
export const MISS = LIMITS.symbols;

/** The rules for one line or one way, as a machine that reads a cell per reel. It grows as it is used. */
export class Paths {
  readonly tables: Tables;
  /** The symbols that can pay. */
  readonly paying: readonly number[];
  private readonly states = new Catalogue<PathState>();

  constructor(tables: Tables) {
    this.tables = tables;
    this.paying = tables.game.symbols.flatMap(({ pays }, symbol) =>
      [...(pays?.values() ?? [])].some((rate) => rate.gt(0)) ? symbol : [],
    );
  }

  start(running: readonly number[]): PathState {
    return this.intern({ length: 0, running, factor: 1n, qualifies: this.tables.rules.wildsAlone });
  }

  continues({ running }: PathState, cell: number): boolean {
    return cell !== MISS && this.tables.countsAs[cell]!.some((symbol) => running.includes(symbol));
  }

  step(state: PathState, cell: number, budget: Budget): PathStep {
    const known = state.steps[cell];
    if (known) return known;
    budget.spend(5 * STEPS_TO_KEEP + 2 * state.running.length);
    return (state.steps[cell] = this.advance(state, cell));
  }

  /** What the symbol's run pays if it ends here. */
  winOf({ length, factor, qualifies }: Omit<PathState, 'id' | 'steps'>, symbol: number): PathWin {
    const weight = !this.tables.ordinary[symbol] ? 1n : qualifies ? factor : 0n;
    return { symbol, length, units: weight * BigInt(rateOf(this.tables, symbol, length)) };
  }

  /** Whether the path pays something whatever comes next. */
  isSureToPay(state: PathState): boolean {
    const paysFromHere = (symbol: number): boolean =>
      this.tables.game.heights.every((_, reel) => reel + 1 < state.length || rateOf(this.tables, symbol, reel + 1) > 0);
    return (
      state.best !== undefined ||
      state.running.some((symbol) => this.winOf(state, symbol).units > 0n && paysFromHere(symbol))
    );
  }

  private advance(state: PathState, cell: number): PathStep {
    const { countsAs, ordinary, reelCount, rules } = this.tables;
    const running = cell === MISS ? [] : state.running.filter((symbol) => countsAs[cell]!.includes(symbol));
    const after = {
      length: state.length + 1,
      running,
      factor: this.combine(state.factor, BigInt(this.tables.factors[cell] ?? 1)),
      qualifies: state.qualifies || ordinary[cell] === 1,
    };
    const isOver = running.length === 0 || after.length === reelCount;
    const wins = [
      ...state.running.filter((symbol) => !running.includes(symbol)).map((symbol) => this.winOf(state, symbol)),
      ...(isOver ? running.map((symbol) => this.winOf(after, symbol)) : []),
    ].filter(({ units }) => units > 0n);
    if (rules.lineWins === 'all') return { wins, next: isOver ? undefined : this.intern(after) };

    const [best] = [...wins, ...(state.best ? [state.best] : [])].sort(
      (a, b) => Number(b.units - a.units) || b.length - a.length || a.symbol - b.symbol,
    );
    return isOver ? { wins: best ? [best] : [] } : { wins: [], next: this.intern({ ...after, best }) };
  }

  private combine(a: bigint, b: bigint): bigint {
    const rule = this.tables.rules.wildFactors;
    if (rule === 'product' || a === 1n || b === 1n) return a * b;
    return rule === 'sum' ? a + b : a > b ? a : b;
  }

  private intern(state: Omit<PathState, 'id' | 'steps'>): PathState {
    const { length, running, factor, qualifies, best } = state;
    const key = `${length}|${running}|${factor}|${qualifies}|${best ? Object.values(best) : ''}`;
    const { values } = this.states;
    return values[
      this.states.numberOf(key, { id: values.length, length, running, factor, qualifies, best, steps: [] })
    ]!;
  }
}
