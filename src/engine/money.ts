import type * as Added from './added.ts';
import { type Amount, ONE } from './amount.ts';
import type { Game } from './game.ts';

export interface Stake extends Added.Stake {
  /** Money for the whole spin. */
  bet: Amount;
}

export interface Settlement {
  /** Total bets, after the cap. */
  pay: Amount;
  capped: boolean;
  /** In money. */
  cost: Amount;
  won: Amount;
  net: Amount;
  /** In total bets. */
  costInBets: Amount;
  netInBets: Amount;
}

/** What a round that added up to `total` bets costs and brings, once capped. */
export function settle(game: Game, { bet }: Stake, total: Amount, costInBets = ONE): Settlement {
  const capped = game.cap !== undefined && total.gte(game.cap);
  const pay = capped ? game.cap! : total;
  const netInBets = pay.sub(costInBets);
  return { pay, capped, cost: costInBets.mul(bet), won: pay.mul(bet), net: netInBets.mul(bet), costInBets, netInBets };
}
