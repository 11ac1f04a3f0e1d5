import type { Settlement, Stake } from '../../engine/money.ts';
import { type Equation, operation, term } from '../../explain/formula.ts';

export function explainBuy({ costInBets, cost }: Settlement, { bet }: Stake): Equation {
  return {
    left: operation('×', term('bets', costInBets), term('money', bet, 'bet')),
    right: term('money', cost, 'cost'),
  };
}
