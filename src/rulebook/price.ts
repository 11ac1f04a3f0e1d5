import { type Amount, readAmount } from '../engine/amount.ts';
import type { GameFile } from '../engine/files.ts';

/** The total bets for which the game sells a round that awards free spins, if it does. */
export function priceOfBonus({ buyCost }: GameFile): Amount | undefined {
  return buyCost === undefined ? undefined : readAmount(buyCost);
}
