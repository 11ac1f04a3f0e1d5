// Links in version 1 with fields that their figures gained later. Never change an entry.
export const MORE_LINKS = [
  {
    link: '/en/golden-sands/?v=1&bonus.screens=mask+.+.+%7C+scarab2+.+.+%7C+scarab3+.+.+%7C+.+.+.+%7C+.+.+.+%7C+.+.+.&bonus.wildFactors=sum',
    figure: 'bonus',
    shows: { spinPay: 5 },
  },
  {
    link: '/fr/golden-sands/?v=1&bonus.screens=mask+.+.+%7C+scarab2+.+.+%7C+scarab3+.+.+%7C+.+.+.+%7C+.+.+.+%7C+.+.+.&bonus.wildFactors=product',
    figure: 'bonus',
    shows: { spinPay: 6 },
  },
  {
    link: '/en/odds/?v=1&sampling.strips=fish+pearl+.+.+%7C+fish+pearl+.+.+%7C+fish+pearl+.+.&sampling.spins=4',
    figure: 'sampling',
    shows: { rtp: 10 },
  },
  // An empty last cell is escaped, so that an auto-linker keeps it.
  { link: '/en/ways/?v=1&shape.screen=fish+fish+%7C+fish+.+fish+%7C+fish+%2E', figure: 'shape', shows: { ways: 4, possible: 12 } },
];
