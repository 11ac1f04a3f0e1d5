import { chain } from '../../src/explainers/cascades/chain.ts';
import { everyChain } from '../../src/explainers/cascades/every-chain.ts';
import { FLAT } from '../../src/explainers/cascades/ladder.ts';
import { defineExample } from './example.ts';
import { screen } from './screens.ts';

const RISING = [1, 2, 3, 5];
const BURIED = screen('shell crab | crab . | star crab | shell . | fish star');
const thrice = (strip: string): string[][] => screen([strip, strip, strip].join(' | '));

export default {
  chain: defineExample(
    chain,
    {},
    {
      first: { state: {}, expect: { stepPay: 1, pay: 3.2 } },
      second: { state: { step: 2 }, expect: { stepPay: 2 } },
      third: { state: { step: 3 }, expect: { stepPay: 0.2 } },
      last: { state: { step: 4 }, expect: { stepPay: 0 } },
      buried: { state: { above: BURIED }, expect: { pay: 1 } },
      deeper: {
        state: { screen: screen('star fish . | fish fish star | fish . shell | . crab . | shell . .'), above: BURIED },
        expect: { stepPay: 2, pay: 4.2 },
      },
    },
  ),
  ladder: defineExample(
    chain,
    { factors: RISING },
    {
      flat: { state: { factors: FLAT }, expect: { pay: 3.2 } },
      rising: { state: { step: 2 }, expect: { stepPay: 4, pay: 5.6 } },
      early: {
        state: {
          screen: screen('star crab . | . crab star | crab . shell | . crab . | shell . .'),
          above: screen('shell fish | . fish | star fish | shell . | fish star'),
        },
        expect: { stepPay: 2, pay: 4.6 },
      },
    },
  ),
  'next-screen': defineExample(
    everyChain,
    {},
    {
      together: {
        state: {},
        expect: { 'step1.hits': 15, 'step1.hitRate': 12, 'step2.hits': 7, 'step2.hitRate': 46.7 },
      },
      apart: { state: { strips: thrice('crab . fish . .') }, expect: { 'step1.hitRate': 12.8, 'step2.hitRate': 6.25 } },
    },
  ),
  'ladder-return': defineExample(
    everyChain,
    { strips: thrice('star crab fish . .') },
    {
      flat: { state: {}, expect: { 'step1.rtp': 38.4, 'step2.rtp': 22.4, 'step3.rtp': 11.2, rtp: 72 } },
      rising: { state: { factors: RISING }, expect: { rtp: 116.8 } },
      doubled: { state: { factors: [2, 2, 2, 2] }, expect: { rtp: 144 } },
      unreached: { state: { factors: [1, 1, 1, 100] }, expect: { 'step4.hits': 0, rtp: 72 } },
    },
  ),
};
