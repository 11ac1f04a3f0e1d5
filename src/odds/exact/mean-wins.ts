import { matchedRows } from '../../engine/scorer/windows.ts';
import type { Budget } from '../budget.ts';
import { addCount } from '../lazy.ts';
import type { Meter, MeterLayer } from './meter.ts';
import { MISS, type PathState, type Paths } from './path.ts';
import { type Reel, countStops } from './reels.ts';

/** At `[symbol][length]`: the units won by ways or lines, added over screens. */
export type WinTotals = bigint[][];

/** So many stops put this cell on the path and move the meter as this kind. */
interface Move {
  cell: number;
  kind: number;
  stops: bigint;
}

const CELLS = MISS + 1;

function toMoves(stopsByKindAndCell: Map<number, number>): Move[] {
  return [...stopsByKindAndCell].map(([key, stops]) => ({
    cell: key % CELLS,
    kind: Math.floor(key / CELLS),
    stops: BigInt(stops),
  }));
}

function lineMoves(reel: Reel, { kinds }: MeterLayer, row: number): Move[] {
  return toMoves(countStops(reel, (window) => kinds[window]! * CELLS + reel.contents[window]![row - 1]!));
}

/** A way goes on through each cell that matches, and ends only where none does. */
function wayMoves({ contents, counts, windows }: Reel, { kinds }: MeterLayer, symbol: number): Move[] {
  const stops = new Map<number, number>();
  contents.forEach((cells, window) => {
    const rows = matchedRows(windows, window, symbol);
    for (const cell of rows === 0 ? [MISS] : cells.filter((_, row) => rows & (1 << row))) {
      const key = kinds[window]! * CELLS + cell;
      stops.set(key, (stops.get(key) ?? 0) + counts[window]!);
    }
  });
  return toMoves(stops);
}

/** At `[reel][state]`: the ways for the reels from there on to leave the meter on a wanted reading. */
function countEndings(reels: readonly Reel[], layers: readonly MeterLayer[], wanted: readonly boolean[]): bigint[][] {
  const endings = [wanted.map(BigInt)];
  for (let reel = reels.length - 1; reel >= 0; reel--) {
    const { kinds, next } = layers[reel]!;
    const stops = countStops(reels[reel]!, (window) => kinds[window]!);
    endings.unshift(
      next.map((row) => row.reduce((sum, to, kind) => sum + BigInt(stops.get(kind)!) * endings[0]![to]!, 0n)),
    );
  }
  return endings;
}

/**
 * What ways or lines pay in all, over the screens whose reading is wanted. A total needs no joint law:
 * it adds up over paths, so one path is followed at a time.
 */
export function totalWins<Reading>(
  paths: Paths,
  reels: readonly Reel[],
  { layers, readings }: Meter<Reading>,
  isWanted: (reading: Reading) => boolean,
  budget: Budget,
): WinTotals {
  const { game } = paths.tables;
  const totals = game.symbols.map(() => Array<bigint>(reels.length + 1).fill(0n));
  const endings = countEndings(reels, layers, readings.map(isWanted));

  function follow(start: PathState, times: number, movesOn: (reel: number) => Move[]): void {
    let reached = new Map([[start, new Map([[0, BigInt(times)]])]]);
    layers.forEach(({ next: meterAfter, kinds }, reel) => {
      const moves = movesOn(reel);
      const after: typeof reached = new Map();
      budget.spend(kinds.length / 2);
      for (const [state, byMeter] of reached) {
        budget.spend(2 * moves.length * byMeter.size);
        for (const { cell, kind, stops } of moves) {
          const { wins, next } = paths.step(state, paths.continues(state, cell) ? cell : MISS, budget);
          if (next && !after.has(next)) after.set(next, new Map());
          for (const [from, count] of byMeter) {
            const to = meterAfter[from]![kind]!;
            if (next) addCount(after.get(next)!, to, count * stops);
            for (const win of wins)
              totals[win.symbol]![win.length]! += win.units * count * stops * endings[reel + 1]![to]!;
          }
        }
      }
      reached = after;
    });
  }

  if (game.mode === 'ways') {
    for (const symbol of paths.paying)
      follow(paths.start([symbol]), 1, (reel) => wayMoves(reels[reel]!, layers[reel]!, symbol));
  } else {
    // Every row of a reel shows each symbol equally often, so lines differ only in how they meet the meter.
    const [lines, times] = readings.length === 1 ? [game.lines.slice(0, 1), game.lines.length] : [game.lines, 1];
    for (const rows of lines) {
      follow(paths.start(paths.paying), times, (reel) => lineMoves(reels[reel]!, layers[reel]!, rows[reel]!));
    }
  }
  return totals;
}

export function sumOfWins(totals: WinTotals): bigint {
  return totals.flat().reduce((sum, units) => sum + units);
}
