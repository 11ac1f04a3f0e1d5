import { InvalidArgumentError } from 'commander';

const RATE = /^(\d*\.?\d+(?:e-?\d+)?)(?:(%)|\/(\d*\.?\d+))?$/;

/** `0.96`, `96%` or `1/150`. */
export function rateArgument(most: number): (text: string) => number {
  return (text) => {
    const [, top, percent, bottom = 1] = RATE.exec(text) ?? [];
    const rate = Number((Number(top) / (percent ? 100 : Number(bottom))).toPrecision(15));
    if (rate > 0 && rate <= most) return rate;
    throw new InvalidArgumentError(`Give a fraction of 1, above 0 and at most ${most}, such as 0.96, 96% or 1/150.`);
  };
}
