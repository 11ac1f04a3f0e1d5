import { type Budget, STEPS_TO_KEEP } from '../budget.ts';
import { addCount } from '../lazy.ts';
import { MISS, type PathState, type PathWin, type Paths } from './path.ts';

/** A part of a screen that pays on its own: a line, or the ways of one symbol. */
export interface Track {
  /** Tracks with one key pay alike from here on. */
  key: string;
  /** Tracks with one view `see` alike. */
  view: string;
  isSureToPay: boolean;
  /** The cells of the next reel's window that matter to it. */
  see(cells: readonly number[]): number[];
  step(seen: readonly number[]): { units: number; next?: Track };
}

function unitsOf(wins: readonly PathWin[], times = 1n): number {
  return Number(wins.reduce((total, { units }) => total + units, 0n) * times);
}

/** `rows` are the line's rows from the next reel on. */
function lineTrack(paths: Paths, state: PathState, rows: readonly number[], budget: Budget): Track {
  const row = rows[0]! - 1;
  return {
    key: `${state.id}:${rows}`,
    view: `${row}:${state.running}`,
    isSureToPay: paths.isSureToPay(state),
    see: (cells) => [paths.continues(state, cells[row]!) ? cells[row]! : MISS],
    step([cell]) {
      const { wins, next } = paths.step(state, cell!, budget);
      return { units: unitsOf(wins), next: next && lineTrack(paths, next, rows.slice(1), budget) };
    },
  };
}

/** `ways` counts the symbol's ways so far by their state, that is by factor and by whether they hold a real copy. */
function waysTrack(paths: Paths, symbol: number, ways: ReadonlyMap<PathState, bigint>, budget: Budget): Track {
  const states = [...ways.keys()].sort((a, b) => a.id - b.id);
  return {
    key: states.map((state) => `${state.id}x${ways.get(state)}`).join(),
    view: String(symbol),
    isSureToPay: states.some((state) => paths.isSureToPay(state)),
    see: (cells) => cells.filter((cell) => paths.tables.countsAs[cell]!.includes(symbol)).sort(),
    step(seen) {
      budget.spend(STEPS_TO_KEEP + 4 * ways.size * seen.length);
      const after = new Map<PathState, bigint>();
      let units = 0;
      for (const [state, count] of ways) {
        for (const cell of seen.length > 0 ? seen : [MISS]) {
          const { wins, next } = paths.step(state, cell, budget);
          units += unitsOf(wins, count);
          if (next) addCount(after, next, count);
        }
      }
      return { units, next: after.size > 0 ? waysTrack(paths, symbol, after, budget) : undefined };
    },
  };
}

export function firstTracks(paths: Paths, budget: Budget): Track[] {
  const { mode, lines } = paths.tables.game;
  return mode === 'ways'
    ? paths.paying.map((symbol) => waysTrack(paths, symbol, new Map([[paths.start([symbol]), 1n]]), budget))
    : lines.map((rows) => lineTrack(paths, paths.start(paths.paying), rows, budget));
}
