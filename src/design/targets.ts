import type { KnownFigure } from '../solver/figure.ts';
import type { Rate } from './brief.ts';

const TOLERANCES: Record<Rate, (target: number) => number> = {
  rtp: () => 0.0001,
  hitRate: () => 0.005,
  triggerRate: (target) => 0.02 * target,
};

/** How far a figure may be from its target. A sampled one can be held no closer than its own interval. */
export function toleranceOf(rate: Rate, target: number, { interval }: KnownFigure): number {
  return Math.max(TOLERANCES[rate](target), interval ? (interval[1] - interval[0]) / 2 : 0);
}

export function isOnTarget(rate: Rate, target: number, figure: KnownFigure): boolean {
  return Math.abs(figure.value - target) <= toleranceOf(rate, target, figure);
}
