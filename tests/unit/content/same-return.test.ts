import { expect, test } from 'vitest';
import { chanceScale } from '../../../components/widgets/chart-scales.ts';
import { ONE, ratio } from '../../../src/engine/amount.ts';
import { bigWins } from '../../../src/explainers/odds/big-wins.ts';
import { evenings } from '../../../src/explainers/odds/evenings.ts';
import { MOST_AWARDED, lawsOf, returnsOf, rivals } from '../../../src/explainers/odds/same-return.ts';
import { formatOneIn, tailPays } from '../../../src/figures/tail.ts';
import { drawBalances } from '../../../src/odds/round/balances.ts';
import { sessionFigures } from '../../../src/odds/round/session.ts';

test.each(Array.from({ length: MOST_AWARDED }, (_, at) => at + 1))(
  'with %i free spins both games return 96%%',
  (spins) => {
    expect(Object.values(rivals(spins)).map((game) => returnsOf(game).rtp.exact)).toEqual(['0.96', '0.96']);
  },
);

// The true chances come from following every balance, round by round.
test.each([
  ['200', { 'plain.lasts': 0.8911, 'plain.ahead': 0.3326, 'pearls.lasts': 0.3634, 'pearls.ahead': 0.2666 }],
  ['500', { 'plain.lasts': 0.5706, 'plain.ahead': 0.2592, 'pearls.lasts': 0.2028, 'pearls.ahead': 0.1777 }],
])('the chances quoted for %s rounds are good to a point', (rounds, truth) => {
  const figures = evenings.figures(evenings.compute({ ...evenings.defaults, rounds }));
  for (const [name, chance] of Object.entries(truth))
    expect(Math.abs(figures[name].value.valueOf() - chance), name).toBeLessThan(0.01);
});

test('the evenings that are drawn last and end ahead as often as those that are counted', () => {
  const law = lawsOf(rivals(10).pearls).round;
  const session = { bankroll: ratio(10), cost: ONE, rounds: 30 };
  const drawn = drawBalances(law, session, 20_000, 1);
  const shareOf = (holds) => drawn.filter(holds).length / drawn.length;
  const { lasts, ahead } = sessionFigures(law, session, 1, 0.1);
  expect(Math.abs(shareOf(({ length }) => length === 31) - lasts.value)).toBeLessThan(0.01);
  expect(Math.abs(shareOf((balances) => balances.at(-1) > 10) - ahead.value)).toBeLessThan(0.01);
});

test('a threshold stands on the plain game’s top pay, and never past the chart', () => {
  const shown = (state) => bigWins.figures(bigWins.compute({ ...bigWins.defaults, ...state }));
  expect(shown({ atLeast: '4' })['plain.oneIn'].value.valueOf()).toBe(6.25);
  expect(shown({ atLeast: '4.1' })).not.toHaveProperty(['plain.oneIn']);
  expect(shown({ atLeast: '900', spins: 5 }).atLeast.value.valueOf()).toBe(50);
});

test('a tail is drawn through round pays, on an axis that holds its least chance', () => {
  expect(tailPays(25)).toEqual([1, 1.5, 2, 3, 5, 7, 10, 15, 20, 25]);
  expect(tailPays(0.5)).toEqual([0.5]);
  const { ticks, place } = chanceScale([0, 0.5, 0.0002]);
  expect(ticks.map((tick) => Math.round(place(tick)) + 0)).toEqual([0, 25, 50, 75, 100]);
  expect([0, 1 / 1134, 1].map((chance) => formatOneIn(chance, 'en'))).toEqual(['never', '1 in 1,130', 'always']);
});
