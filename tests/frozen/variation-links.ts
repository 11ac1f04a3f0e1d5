// Links in version 1 to the figures on changing reels, cascades and the four counts. Never change an entry.
export const LINKS = [
  { link: '/en/changing-reels/?v=1&heights.heights=2%2C3%2C4%2C5%2C6%2C7', figure: 'heights', shows: { cells: 27, ways: 5040 } },
  { link: '/fr/changing-reels/?v=1&height-chances.weights=1%2C1%2C1%2C1%2C1%2C5', figure: 'height-chances', shows: { mean: 27_680, rarity: 64 } },
  {
    link: '/en/changing-reels/?v=1&fills.screen=.+.+.+%7C+.+.+.+%7C+crab+.+.+%7C+wild+.+.+%7C+crab+crab+.&fills.bothEnds=1',
    figure: 'fills',
    shows: { ways: 6, pay: 3 },
  },
  { link: '/fr/changing-reels/?v=1&ends.bothEnds=0&ends.fills=1', figure: 'ends', shows: { ways: 1, pay: 0.5 } },
  { link: '/en/changing-reels/?v=1&two-ends.rates=1%2C0.5%2C1.5', figure: 'two-ends', shows: { 'left.rtp': 12.5, 'both.rtp': 20.3125 } },
  {
    link: '/en/cascades/?v=1&chain.screen=fish+.+%7C+fish+.+%7C+fish+.&chain.above=crab+%7C+wild+%7C+crab&chain.factors=2%2C6%2C1%2C1&chain.step=2',
    figure: 'chain',
    shows: { stepPay: 3, pay: 5 },
  },
  { link: '/fr/cascades/?v=1&ladder.step=3', figure: 'ladder', shows: { stepPay: 0.6, pay: 5.6 } },
  {
    link: '/en/cascades/?v=1&next-screen.strips=fish+.+.+.+%7C+fish+.+.+.+%7C+fish+.+.+.',
    figure: 'next-screen',
    shows: { 'step1.hitRate': 12.5, 'step2.hitRate': 0 },
  },
  { link: '/fr/cascades/?v=1&ladder-return.factors=1%2C3%2C2%2C1', figure: 'ladder-return', shows: { rtp: 128 } },
  {
    link: '/en/four-counts/?v=1&four.screen=crab+crab+crab+%7C+crab+wild+crab+%7C+.+.+.+%7C+.+.+.+%7C+.+.+.&four.count=cluster',
    figure: 'four',
    shows: { lines: 0, ways: 0, anywhere: 1, cluster: 3 },
  },
  { link: '/fr/four-counts/?v=1&four-rows.count=anywhere', figure: 'four-rows', shows: { lines: 2, anywhere: 1 } },
  { link: '/en/four-counts/?v=1&four-reels.count=lines', figure: 'four-reels', shows: { ways: 4, cluster: 1 } },
  { link: '/en/four-counts/?v=1&four-neighbours.count=ways', figure: 'four-neighbours', shows: { anywhere: 3, cluster: 2 } },
];
