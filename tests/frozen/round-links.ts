// Links in version 1 to the figures on whole rounds. Never change an entry.
export const ROUND_LINKS = [
  { link: '/en/big-wins/?v=1&big-wins.spins=12&big-wins.atLeast=50', figure: 'big-wins', shows: { fishRate: 0.08, 'pearls.oneIn': 275 } },
  {
    link: '/fr/big-wins/?v=1&evenings.spins=5&evenings.bankroll=200&evenings.rounds=50&evenings.seed=7',
    figure: 'evenings',
    shows: { 'plain.lasts': 100, 'pearls.lasts': 100, 'plain.ahead': 38 },
  },
  { link: '/en/big-wins/?v=1&typical-bonus.spins=5&typical-bonus.price=5', figure: 'typical-bonus', shows: { mean: 5.1, median: 3.6, buyRtp: 102, repays: 35 } },
];
