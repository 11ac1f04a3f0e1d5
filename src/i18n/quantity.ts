import { type Amount, ratio, readAmount } from '../engine/amount.ts';

export type Unit =
  'number' | 'ways' | 'reels' | 'lines' | 'spins' | 'bets' | 'lineBets' | 'money' | 'factor' | 'percent';

/** A figure with its unit. A percentage is held as a fraction of 1. */
export interface Quantity {
  unit: Unit;
  value: Amount;
  /** The value is close to the true one, and is shown with ≈. */
  isRounded?: boolean;
}

/** Results by name. */
export type Figures = Record<string, Quantity>;

/** A plain number must be whole. */
export function quantity(unit: Unit, value: Amount | number): Quantity {
  return { unit, value: typeof value === 'number' ? ratio(value) : value };
}

/** For a figure that has no exact amount, such as a square root. */
export function rounded(unit: Unit, value: number, places: number): Quantity {
  return { unit, value: ratio(Math.round(value * 10 ** places), 10 ** places), isRounded: true };
}

/** An exact amount whose digits would be too many to take in. It is marked with ≈ only if rounding changed it. */
export function roughly(unit: Unit, value: Amount, digits = 3): Quantity {
  const near = readAmount(value.valueOf().toPrecision(digits));
  return { unit, value: near, isRounded: !near.equals(value) };
}
