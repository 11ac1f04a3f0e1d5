import { type Amount, simpleFractionNear, writeAmount } from './amount.ts';
import type { Game } from './game.ts';
import { type Path, Refusal, refuse } from './problem.ts';
import type { Tables } from './tables.ts';

/** An amount of the game, and its place in the file. */
export interface GameAmount {
  amount: Amount;
  path: Path;
  /** If it can be paid: what it comes to in total bets. */
  bets?: Amount;
}

/** A denominator this large takes much of the 16 digits that a pay may have. */
const LONG = 10n ** 6n;

function greatestBy(amounts: readonly GameAmount[], term: 'n' | 'd'): GameAmount {
  return amounts.reduce((most, one) => (one.amount[term] > most.amount[term] ? one : most));
}

function blame({ ids }: Game, { amount, path }: GameAmount): never {
  const near = simpleFractionNear(amount);
  throw new Refusal({
    code: 'too-large-to-be-exact',
    amount: writeAmount(amount),
    fraction: near && writeAmount(near),
    path,
    symbol: path[0] === 'symbols' ? ids[Number(path[1])] : undefined,
  });
}

type Amounts = Pick<Tables, 'game' | 'amounts'>;

/** For a number of the game's own tables. If it is too large, one of the game's amounts is the cause. */
export function toSafe({ game, amounts }: Amounts, whole: bigint): number {
  if (whole <= Number.MAX_SAFE_INTEGER) return Number(whole);
  const longest = greatestBy(amounts, 'd');
  return blame(game, longest.amount.d >= LONG ? longest : greatestBy(amounts, 'n'));
}

/** Past 2⁵³ a number drops digits, so a pay that large is refused rather than rounded. */
export function checkExact({ game, amounts }: Amounts, units: number): number {
  if (units <= Number.MAX_SAFE_INTEGER) return units;
  const longest = greatestBy(amounts, 'd');
  return longest.amount.d >= LONG ? blame(game, longest) : refuse({ code: 'too-large-to-be-exact' });
}
