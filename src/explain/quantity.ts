import { type Amount, ratio } from '../engine/amount.ts';

export type Unit =
  'number' | 'ways' | 'reels' | 'lines' | 'spins' | 'bets' | 'lineBets' | 'money' | 'factor' | 'percent';

/** A figure with its unit. A percentage is held as a fraction of 1. */
export interface Quantity {
  unit: Unit;
  value: Amount;
}

/** A plain number must be whole. */
export function quantity(unit: Unit, value: Amount | number): Quantity {
  return { unit, value: typeof value === 'number' ? ratio(value) : value };
}
