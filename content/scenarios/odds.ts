import { cycle } from '../../src/explainers/odds/cycle.ts';
import { retriggers } from '../../src/explainers/odds/retriggers.ts';
import { sampling } from '../../src/explainers/odds/sampling.ts';
import { defineExample } from './example.ts';
import { screen } from './screens.ts';

const REEL_1 = 'fish fish . crab .';
const REEL_2 = 'fish . crab .';
const strips = (first: string, second: string): string[][] => screen(`${first} | ${second} | fish . crab fish .`);
const APART = strips('fish . fish crab .', REEL_2);
const STEEP = { fish: '0.5', crab: '10' };

export default {
  stops: defineExample(
    cycle,
    {},
    {
      first: { state: {}, expect: { pay: 4, cycle: 100 } },
      turned: { state: { stops: [2, 1, 1] }, expect: { pay: 2 } },
      wrapped: { state: { stops: [5, 4, 5] }, expect: { pay: 2 } },
    },
  ),
  chance: defineExample(
    cycle,
    {},
    {
      fish: { state: {}, expect: { running: 24, chance: 24 } },
      crab: { state: { symbol: 'crab' }, expect: { running: 8, chance: 8 } },
    },
  ),
  cycle: defineExample(
    cycle,
    {},
    {
      plain: { state: {}, expect: { total: 96, rtp: 96 } },
      richer: { state: { crab: '5' }, expect: { total: 104, rtp: 104 } },
      longer: { state: { strips: strips(REEL_1, `${REEL_2} .`) }, expect: { cycle: 125, total: 96, rtp: 76.8 } },
    },
  ),
  means: defineExample(
    cycle,
    {},
    {
      plain: { state: {}, expect: { 'fish.rtp': 64, 'crab.rtp': 32, rtp: 96 } },
      wild: { state: { strips: strips(REEL_1, `${REEL_2} wild`) }, expect: { 'fish.rtp': 102.4, rtp: 153.6 } },
      steep: { state: STEEP, expect: { 'fish.rtp': 16, 'crab.rtp': 80, rtp: 96 } },
      diluted: { state: { ...STEEP, strips: strips(REEL_1, `${REEL_2} fish`) }, expect: { rtp: 89.6 } },
    },
  ),
  hits: defineExample(
    cycle,
    {},
    {
      together: { state: {}, expect: { hitRate: 32, rtp: 96 } },
      apart: { state: { strips: APART }, expect: { hitRate: 40, rtp: 96 } },
    },
  ),
  volatility: defineExample(
    cycle,
    {},
    {
      gentle: { state: {}, expect: { sd: 1.51, rtp: 96, hitRate: 32 } },
      steep: { state: STEEP, expect: { sd: 2.68, rtp: 96, hitRate: 32 } },
      lottery: { state: { fish: '0', crab: '12' }, expect: { sd: 3.26, rtp: 96, hitRate: 8 } },
    },
  ),
  retriggers: defineExample(
    retriggers,
    {},
    {
      five: { state: { spins: 5 }, expect: { awarded: 0.4, rtp: 32 } },
      ten: { state: {}, expect: { awarded: 0.8, bonusSpins: 50, rtp: 96 } },
      twelve: { state: { spins: 12 }, expect: { awarded: 0.96, bonusSpins: 300, rtp: 480 } },
      thirteen: { state: { spins: 13 }, expect: { awarded: 1.04 } },
    },
  ),
  sampling: defineExample(
    sampling,
    {},
    {
      hundred: { state: { rounds: '100' }, expect: { rtp: 96, margin: 113.7 } },
      myriad: { state: { rounds: '10000' }, expect: { rtp: 96, margin: 11.4 } },
    },
  ),
};
