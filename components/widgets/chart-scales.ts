import { nice, range, ticks } from 'd3-array';

/** Places values from 0 to 100, left to right or top to bottom, so that a chart needs no measuring. */
export interface Scale {
  place(value: number): number;
  ticks: number[];
}

/** As many labels as fit side by side on a phone. */
const MOST_TICKS = 6;

function thinned(all: readonly number[]): number[] {
  const step = Math.ceil(all.length / MOST_TICKS);
  return all.filter((_, index) => index % step === 0);
}

function extentOf(values: readonly number[]): [number, number] {
  return values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 1];
}

function percentOf(value: number, low: number, high: number): number {
  return high === low ? 50 : (100 * (value - low)) / (high - low);
}

export function upwardScale(values: readonly number[]): Scale {
  const [least, most] = extentOf(values);
  const [low, high] = nice(least, most > least ? most : least + (Math.abs(least) || 1), 4);
  const areWhole = values.every(Number.isInteger);
  return {
    place: (value) => percentOf(value, high, low),
    ticks: ticks(low, high, 4).filter((tick) => !areWhole || Number.isInteger(tick)),
  };
}

export function acrossScale(xs: readonly number[]): Scale {
  const [low, high] = extentOf(xs);
  const areWhole = xs.every(Number.isInteger);
  const round = ticks(low, high, 5).filter((tick) => !areWhole || Number.isInteger(tick));
  return { place: (x) => percentOf(x, low, high), ticks: xs.length <= MOST_TICKS ? [...xs] : thinned(round) };
}

export function logScale(xs: readonly number[]): Scale {
  const [low, high] = extentOf(xs.map(Math.log10));
  const powers = range(Math.ceil(low), Math.floor(high) + 1).map((power) => 10 ** power);
  return { place: (x) => percentOf(Math.log10(x), low, high), ticks: thinned(powers) };
}

/** From 1 at the top down to the power of ten that holds the least chance above 0. */
export function chanceScale(chances: readonly number[]): Scale {
  const depth = Math.max(1, ...chances.filter((chance) => chance > 0).map((chance) => Math.ceil(-Math.log10(chance))));
  return {
    place: (chance) => percentOf(-Math.log10(chance), 0, depth),
    ticks: thinned(range(depth + 1).map((power) => 10 ** -power)),
  };
}

/** Gives each x an equal slot, and places it at the slot's middle. */
export function slotScale(xs: readonly number[]): Scale & { width: number } {
  const slot = 100 / xs.length;
  return {
    place: (x) => (xs.indexOf(x) + 0.5) * slot,
    ticks: xs.length <= 2 * MOST_TICKS ? [...xs] : thinned(xs),
    width: 0.8 * slot,
  };
}
