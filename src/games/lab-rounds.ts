import type { Example } from '../explain/lab-rule.ts';

const sandsWithStores = (stored: number[]): Example => ({
  screen: 'mask . . | . . . | . mask . | . . . | . . mask | . . .',
  round: { special: 'mask', start: { freeSpinsLeft: 10, stored } },
});

const RA = { screen: 'king mummy ten | . mummy ten | . book . | . . ten | . . .', round: { lineBet: '0.1' } };

/** The rounds with which the Lab opens the explained games, and its ready-made questions. */
export const LAB_ROUNDS = {
  fish: { screen: 'fish crab fish | shell wild crab | fish star crab | star fish shell | shell . star' },
  fishWithTwoWilds: { screen: 'fish crab fish | shell wild crab | fish star crab | star fish shell | shell wild star' },
  sands: { screen: 'mask . mask | . mask . | mask mask mask | . . . | . . . | . . .' },
  sandsAtFirst: sandsWithStores([0, 0, 0, 0, 0, 0]),
  sandsGrown: sandsWithStores([1, 0, 1, 0, 1, 0]),
  ra: RA,
  raOnFive: { ...RA, round: { ...RA.round, activeLines: 5 } },
} satisfies Record<string, Example>;
