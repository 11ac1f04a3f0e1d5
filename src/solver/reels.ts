import type { Game } from '../engine/game.ts';
import type { Tables } from '../engine/tables.ts';
import { type Windows, summarise } from '../engine/windows.ts';
import type { Budget } from './budget.ts';
import { Catalogue } from './lazy.ts';
import { refuseOdds } from './reasons.ts';

export function stripsOf(game: Game): NonNullable<Game['strips']> {
  return game.strips ?? refuseOdds({ code: 'no-strips' });
}

/** What a stop shows: its own cell and the following ones, wrapping as often as it takes. */
export function windowAt(strip: readonly number[], stop: number, height: number): number[] {
  const cells: number[] = [];
  for (let row = 0; row < height; row++) cells.push(strip[(stop + row) % strip.length]!);
  return cells;
}

/** A strip as the different windows that it can show. */
export interface Reel {
  stops: number;
  contents: readonly (readonly number[])[];
  /** For each window, the stops that show it. */
  counts: readonly number[];
  windows: Windows;
}

export function readReel(tables: Tables, strip: readonly number[], height: number, budget: Budget): Reel {
  budget.spend(strip.length * (height + 2));
  const contents = new Catalogue<number[]>();
  const counts: number[] = [];
  for (let stop = 0; stop < strip.length; stop++) {
    const cells = windowAt(strip, stop, height);
    const window = contents.numberOf(String.fromCharCode(...cells), cells);
    counts[window] = (counts[window] ?? 0) + 1;
  }
  return { stops: strip.length, contents: contents.values, counts, windows: summarise(tables, contents.values) };
}

/** The number of equally likely screens. */
export function cycleOf(reels: readonly Reel[]): bigint {
  return reels.reduce((cycle, { stops }) => cycle * BigInt(stops), 1n);
}

/** The reel's stops, counted by a whole number that each window gives. */
export function countStops({ counts }: Reel, keyOf: (window: number) => number): Map<number, number> {
  const stops = new Map<number, number>();
  counts.forEach((count, window) => {
    const key = keyOf(window);
    stops.set(key, (stops.get(key) ?? 0) + count);
  });
  return stops;
}
