import { type Amount, ONE } from './amount.ts';
import { LIMITS } from './limits.ts';
import { refuse } from './problem.ts';

/** Where a double-or-nothing stands after `round` right guesses in a row. */
export interface Rung {
  round: number;
  /** How many times the stake the amount is. */
  factor: Amount;
  amount: Amount;
  /** Of getting this far. */
  chance: Amount;
  /** The mean outcome for someone who always plays on to this rung, then stops. */
  expected: Amount;
}

/** Rungs 0 to `rounds`, taking every guess to be independent and right with the same `chance`. */
export function gambleLadder(stake: Amount, rounds: number, chance: Amount): Rung[] {
  if (!Number.isInteger(rounds) || rounds < 0 || rounds > LIMITS.gambleRounds) {
    refuse({ code: 'not-whole', min: 0, max: LIMITS.gambleRounds }, ['rounds']);
  }
  if (chance.lt(0) || chance.gt(1)) refuse({ code: 'not-a-chance' }, ['chance']);

  const rungs: Rung[] = [];
  for (let round = 0, factor = ONE, reach = ONE; round <= rounds; round++) {
    const amount = stake.mul(factor);
    rungs.push({ round, factor, amount, chance: reach, expected: amount.mul(reach) });
    factor = factor.mul(2);
    reach = reach.mul(chance);
  }
  return rungs;
}
