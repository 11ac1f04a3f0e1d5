import { type Amount, simpleFractionNear, writeAmount } from '../amount.ts';
import type { Game } from '../game.ts';
import { type Path, Refusal, refuse } from '../problem.ts';

interface PlacedAmount {
  amount: Amount;
  path: Path;
  symbol?: string;
}

/** An amount with this many digits takes most of the 16 that a pay may have. */
const LONG = 10n ** 8n;

const sizeOf = ({ amount }: PlacedAmount): bigint => (amount.n > amount.d ? amount.n : amount.d);

function longestAmount({ symbols, coinsPerBet, freeSpins, cap }: Game): PlacedAmount {
  const rates = symbols.flatMap(({ id, pays, scatter }, index) =>
    [
      ...[...(pays ?? [])].map(([length, amount]) => ({ amount, at: ['pays', String(length)] })),
      ...[...(scatter?.pays ?? [])].map(([count, amount]) => ({ amount, at: ['scatter', 'pays', String(count)] })),
    ].map(({ amount, at }) => ({ amount, path: ['symbols', index, ...at], symbol: id })),
  );
  const amounts: PlacedAmount[] = [
    ...rates,
    { amount: coinsPerBet, path: ['coinsPerBet'] },
    { amount: freeSpins.factor, path: ['freeSpins', 'factor'] },
    ...(cap ? [{ amount: cap, path: ['cap'] }] : []),
  ];
  return amounts.reduce((longest, one) => (sizeOf(one) > sizeOf(longest) ? one : longest));
}

/** Refuses a game whose own amounts cannot be counted in one unit, and names the likeliest cause. */
export function refuseLongestAmount(game: Game): never {
  const { amount, ...place } = longestAmount(game);
  const near = simpleFractionNear(amount);
  const fraction = near && writeAmount(near);
  throw new Refusal({ code: 'too-large-to-be-exact', amount: writeAmount(amount), fraction, ...place });
}

/** Past 2⁵³ a number drops digits, so a pay that large is refused rather than rounded. */
export function checkExact(game: Game, units: number): number {
  if (units <= Number.MAX_SAFE_INTEGER) return units;
  return sizeOf(longestAmount(game)) >= LONG ? refuseLongestAmount(game) : refuse({ code: 'too-large-to-be-exact' });
}
