import type { Tables } from '../../engine/tables.ts';
import type { Budget } from '../../solver/budget.ts';
import type { Fold, ModeOdds } from '../../solver/rule.ts';
import { type PathGroup, runMarks, totalRuns } from '../runs/odds.ts';
import { PathMachine, type PathState, type PathWin, unitsOf } from '../runs/path-machine.ts';

/** `rows` are the line's rows from the next reel on. */
function lineFold(machine: PathMachine, state: PathState, rows: readonly number[], budget: Budget): Fold {
  const row = rows[0]! - 1;
  return {
    key: `${state.id}:${rows}`,
    view: `${row}:${state.running}`,
    isSureToPay: machine.isSureToPay(state),
    see: (cells) => [machine.see(state, cells[row]!)],
    step([cell]) {
      const { wins, next } = machine.step(state, cell!, budget);
      return { units: unitsOf(wins), next: next && lineFold(machine, next, rows.slice(1), budget) };
    },
  };
}

/** The highest pay, then the longer run, then the earlier symbol. */
const bestFirst = (a: PathWin, b: PathWin): number =>
  Number(b.units - a.units) || b.length - a.length || a.symbol - b.symbol;

export function linesOdds(tables: Tables): ModeOdds {
  const machine = new PathMachine(tables, tables.settings.lineWins === 'best' ? bestFirst : undefined);
  const { lines } = tables.game;
  return {
    folds: (budget) => lines.map((rows) => lineFold(machine, machine.start(machine.paying), rows, budget)),
    totalWins(screens, budget) {
      // Every row of a reel shows each symbol equally often, so lines differ only in how they meet the counter.
      const [followed, times] = screens.endings.at(-1)!.length === 1 ? [lines.slice(0, 1), lines.length] : [lines, 1];
      const groups = followed.map((rows): PathGroup => ({
        running: machine.paying,
        times,
        cellsIn: (reel, window) => [screens.reels[reel]!.contents[window]![rows[reel]! - 1]!],
      }));
      return totalRuns(machine, groups, screens, budget);
    },
    marks: runMarks(tables, tables.lineRows),
    effort: tables.lineWords,
  };
}
