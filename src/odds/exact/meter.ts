import { ROW_COUNT } from '../../engine/scorer/bits.ts';
import type { ScatterTable } from '../../engine/scorer/tables.ts';
import { matchedRows, realRows } from '../../engine/scorer/windows.ts';
import { type Budget, STEPS_TO_KEEP } from '../budget.ts';
import { Catalogue } from '../lazy.ts';
import { type Reel, countStops } from './reels.ts';

export interface MeterLayer {
  /** For each window of the reel, its kind: windows of one kind move the meter alike. */
  kinds: readonly number[];
  kindCount: number;
  /** At `[state][kind]`: the state after the reel. */
  next: readonly (readonly number[])[];
}

/** Counts something across the whole screen, such as scatters, one reel at a time. It starts in state 0. */
export interface Meter<Reading> {
  layers: readonly MeterLayer[];
  /** For each last state: what it reads, and on how many screens. */
  readings: readonly Reading[];
  screens: readonly bigint[];
}

interface MeterRule {
  start: readonly number[];
  see(reel: Reel, window: number): number[];
  add(state: readonly number[], seen: readonly number[], reel: number): number[];
  /** States with one key are merged. */
  key(state: readonly number[]): string;
}

function buildMeter(reels: readonly Reel[], rule: MeterRule, budget: Budget): Meter<readonly number[]> {
  let readings = [rule.start];
  let screens = [1n];
  const layers = reels.map((reel, index) => {
    budget.spend(reel.counts.length * Math.ceil(rule.start.length / 2));
    const sights = new Catalogue<number[]>();
    const kinds = reel.counts.map((_, window) => {
      const seen = rule.see(reel, window);
      return sights.numberOf(String.fromCharCode(...seen), seen);
    });
    const stops = countStops(reel, (window) => kinds[window]!);
    const states = new Catalogue<number[]>();
    const reached: bigint[] = [];
    budget.spend(readings.length * sights.values.length * (STEPS_TO_KEEP / 2 + rule.start.length));
    const next = readings.map((state, from) =>
      sights.values.map((seen, kind) => {
        const after = rule.add(state, seen, index);
        const to = states.numberOf(rule.key(after), after);
        reached[to] = (reached[to] ?? 0n) + screens[from]! * BigInt(stops.get(kind)!);
        return to;
      }),
    );
    [readings, screens] = [states.values, reached];
    return { kinds, kindCount: sights.values.length, next };
  });
  return { layers, readings, screens };
}

/** Meters several things at once; it reads as the last state of each. */
export function joinMeters(
  reels: readonly Reel[],
  meters: readonly Meter<unknown>[],
  budget: Budget,
): Meter<readonly number[]> {
  const rule: MeterRule = {
    start: meters.map(() => 0),
    see: (reel, window) => meters.map(({ layers }) => layers[reels.indexOf(reel)]!.kinds[window]!),
    add: (state, seen, reel) => meters.map(({ layers }, at) => layers[reel]!.next[state[at]!]![seen[at]!]!),
    key: String,
  };
  return buildMeter(reels, rule, budget);
}

export interface ScatterReading {
  units: bigint;
  spins: number;
}

/** Counts past the last one that changes anything are merged into it. */
function lastChange({ pays, spins }: ScatterTable): number {
  return Math.max(
    0,
    pays.findLastIndex((pay, count) => count > 0 && (pay !== pays[count - 1] || spins[count] !== spins[count - 1])),
  );
}

export function meterScatters(
  reels: readonly Reel[],
  scatters: readonly ScatterTable[],
  budget: Budget,
): Meter<ScatterReading> {
  const ceilings = scatters.map(lastChange);
  const rule: MeterRule = {
    start: scatters.map(() => 0),
    see: ({ windows }, window) => scatters.map(({ symbol }) => ROW_COUNT[realRows(windows, window, symbol)]!),
    add: (counts, seen) => counts.map((count, at) => Math.min(ceilings[at]!, count + seen[at]!)),
    key: (counts) => String.fromCharCode(...counts),
  };
  const meter = buildMeter(reels, rule, budget);
  const readings = meter.readings.map((counts) => ({
    units: scatters.reduce((total, { pays }, at) => total + BigInt(pays[counts[at]!]!), 0n),
    spins: scatters.reduce((total, { spins }, at) => total + spins[counts[at]!]!, 0),
  }));
  return { ...meter, readings };
}

/** Reads as the mask of the reels that hold the special symbol. Reels of one height stand for one another. */
export function meterSpecial(reels: readonly Reel[], special: number, budget: Budget): Meter<number> {
  const { rules, game } = reels[0]!.windows.tables;
  const joinedRows = rules.wildsExpand ? matchedRows : realRows;
  const rule: MeterRule = {
    start: [0, 0],
    see: ({ windows }, window) => [joinedRows, realRows].map((rows) => Math.sign(rows(windows, window, special))),
    add: ([mask, anyReal], [joins, isReal], reel) => [mask! | (joins! << reel), anyReal! | isReal!],
    key: ([mask, anyReal]) => `${anyReal}:${game.heights.filter((_, reel) => mask! & (1 << reel)).sort()}`,
  };
  const meter = buildMeter(reels, rule, budget);
  return { ...meter, readings: meter.readings.map(([mask, anyReal]) => (anyReal ? mask! : 0)) };
}

/** The total of something over every screen. */
export function totalOver<Reading>(meter: Meter<Reading>, valueOf: (reading: Reading) => bigint): bigint {
  return meter.readings.reduce((total, reading, state) => total + valueOf(reading) * meter.screens[state]!, 0n);
}
