import { readAmount, readPositive } from '../../engine/amount.ts';
import { type Rung, gambleLadder } from '../../engine/gamble.ts';
import type { Calculator } from '../../figures/calculator.ts';
import * as field from '../../figures/fields.ts';
import { type Quantity, quantity } from '../../i18n/quantity.ts';

export interface RiskState {
  stake: string;
  rounds: number;
  /** The chance of one right guess. */
  percent: string;
}

export const risk: Calculator<RiskState, Rung[]> = {
  fields: { stake: field.positiveAmount, rounds: field.whole(1, 12), percent: field.amount },
  defaults: { stake: '5', rounds: 5, percent: '50' },
  compute: ({ stake, rounds, percent }) =>
    gambleLadder(readPositive(stake, ['stake']), rounds, readAmount(percent).div(100)),
  figures(rungs): Record<string, Quantity> {
    const { factor, amount, chance, expected } = rungs.at(-1)!;
    return {
      factor: quantity('factor', factor),
      amount: quantity('money', amount),
      chance: quantity('percent', chance),
      expected: quantity('money', expected),
    };
  },
};
