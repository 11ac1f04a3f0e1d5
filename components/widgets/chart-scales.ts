import { scaleBand, scaleLinear, scaleLog } from 'd3-scale';

/** Places values from 0 to 100, left to right or top to bottom, so that a chart needs no measuring. */
export interface Scale {
  place(value: number): number;
  ticks: number[];
}

/** As many labels as fit side by side on a phone. */
const MOST_TICKS = 6;

function thinned(ticks: readonly number[]): number[] {
  const step = Math.ceil(ticks.length / MOST_TICKS);
  return ticks.filter((_, index) => index % step === 0);
}

function extentOf(values: readonly number[]): [number, number] {
  return values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 1];
}

export function upwardScale(values: readonly number[]): Scale {
  const [low, high] = extentOf(values);
  const scale = scaleLinear([low, high > low ? high : low + (Math.abs(low) || 1)], [100, 0]).nice(4);
  const ticks = scale.ticks(4);
  const areWhole = values.every(Number.isInteger);
  return { place: scale, ticks: areWhole ? ticks.filter(Number.isInteger) : ticks };
}

export function acrossScale(xs: readonly number[], isLog = false): Scale {
  const scale = (isLog ? scaleLog : scaleLinear)(extentOf(xs), [0, 100]);
  if (xs.length <= MOST_TICKS && !isLog) return { place: scale, ticks: [...xs] };
  const isRound = (tick: number): boolean =>
    isLog ? /^10*$/.test(String(tick)) : Number.isInteger(tick) || !xs.every(Number.isInteger);
  return { place: scale, ticks: thinned(scale.ticks(isLog ? 20 : 5).filter(isRound)) };
}

/** Gives each x an equal slot, and places it at the slot's middle. */
export function slotScale(xs: readonly number[]): Scale & { width: number } {
  const scale = scaleBand(xs, [0, 100]).padding(0.2);
  const width = scale.bandwidth();
  return { place: (x) => scale(x)! + width / 2, ticks: xs.length <= 2 * MOST_TICKS ? [...xs] : thinned(xs), width };
}
