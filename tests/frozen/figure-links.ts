// Links in version 1, one or more for each kind of calculator. Add to this list; never change an entry.
export const LINKS = [
  { link: '/en/ways/?v=1&shape.screen=fish+fish+%7C+fish+.+fish+fish+%7C+.+fish', figure: 'shape', shows: { ways: 6, possible: 16 } },
  {
    link: '/fr/wilds/?v=1&rules.wilds=2.1%2C3.2%2C4.1&rules.symbol=crab&rules.closedReels=1&rules.wildsAlone=0',
    figure: 'rules',
    shows: { ways: 1, pay: 2, total: 5 },
  },
  {
    link: '/en/golden-sands/?v=1&scarabs.screen=mask+.+.+%7C+scarab2+.+.+%7C+scarab3+.+.+%7C+book+.+.+%7C+.+.+.+%7C+.+.+.&scarabs.bet=0.2&scarabs.wildFactors=sum&scarabs.bookWild=0',
    figure: 'scarabs',
    shows: { pay: 5, won: 1 },
  },
  {
    link: '/en/golden-sands/?v=1&columns.special=snake&columns.holding=2%2C4%2C6&columns.stored=0%2C1%2C0%2C1%2C0%2C9',
    figure: 'columns',
    shows: { ways: 160, pay: 96 },
  },
  {
    link: '/en/golden-sands/?v=1&bonus.screens=book+.+.+%7C+.+.+.+%7C+book+.+.+%7C+.+.+.+%7C+book+.+.+%7C+.+.+.+%2F+.+.+.+%7C+mask+.+.+%7C+.+.+.+%7C+mask+.+.+%7C+.+.+.+%7C+book+.+.&bonus.spin=1&bonus.bought=1&bonus.wildsExpand=1',
    figure: 'bonus',
    shows: { spinPay: 27, net: -71 },
  },
  { link: '/fr/golden-sands/?v=1&buy.bet=2&buy.win=120.5', figure: 'buy', shows: { net: 41 } },
  {
    link: '/en/book-of-ra/?v=1&free.activeLines=2&free.lineBet=0.5&free.lines=11111%2C22222&free.bookPrizes=1%2C2%2C3&free.retrigger=5',
    figure: 'free',
    shows: { line: 5, expansion: 10, won: 7.5 },
  },
  { link: '/en/book-of-ra/?v=1&table.unit=money&table.bet=2&table.activeLines=3', figure: 'table', shows: { 'mummy.3': 80 } },
  { link: '/fr/book-of-ra/?v=1&risk.stake=2&risk.rounds=2&risk.percent=25', figure: 'risk', shows: { amount: 8, chance: 6.25 } },
  {
    link: '/en/ways-vs-lines/?v=1&compare.screen=crab+fish+.+%7C+crab+fish+.+%7C+crab+.+fish+%7C+.+.+.+%7C+.+.+.',
    figure: 'compare',
    shows: { ways: 2, lines: 1, 'lines.pay': 0.5 },
  },
  {
    link: '/fr/ways-vs-lines/?v=1&paylines.activeLines=4&paylines.drawn=12121%2C32323',
    figure: 'paylines',
    shows: { active: 6, caught: 3 },
  },
  {
    link: '/en/ways-vs-lines/?v=1&all-lines.screen=fish+.+.+%7C+fish+.+.+%7C+fish+.+.+%7C+fish+fish+.+%7C+.+.+.',
    figure: 'all-lines',
    shows: { carrying: 6, shorter: 3 },
  },
  {
    link: '/en/ways-vs-lines/?v=1&units.bet=4&units.activeLines=8&units.wayRate=0.5&units.lineRate=6',
    figure: 'units',
    shows: { 'ways.won': 2, 'lines.won': 3 },
  },
  {
    link: '/en/ways-vs-lines/?v=1&small-game.strips=fish+.+.+.+%7C+fish+fish+.+.+%7C+fish+fish+.+.&small-game.activeLines=1&small-game.wayRate=2&small-game.lineRate=8',
    figure: 'small-game',
    shows: { 'ways.rtp': 100, 'lines.rtp': 50, 'lines.hitRate': 6.25 },
  },
  {
    link: '/fr/ways-vs-lines/?v=1&two-books.holding=2%2C3%2C4&two-books.height=5&two-books.activeLines=2&two-books.bet=0.2',
    figure: 'two-books',
    shows: { 'ways.won': 25, 'lines.won': 6 },
  },
  {
    link: '/en/odds/?v=1&chance.strips=crab+.+.+.+%7C+wild+.+.+.+%7C+crab+crab&chance.stops=1%2C2%2C1&chance.symbol=crab&chance.fish=1&chance.crab=3',
    figure: 'chance',
    shows: { running: 8, chance: 25 },
  },
  {
    link: '/fr/odds/?v=1&retriggers.strips=fish+pearl+.+.+%7C+fish+pearl+.+.+%7C+fish+pearl+.+.&retriggers.spins=4',
    figure: 'retriggers',
    shows: { awarded: 0.5, bonusSpins: 8, rtp: 10 },
  },
  { link: '/en/odds/?v=1&sampling.rounds=100&sampling.seed=40', figure: 'sampling', shows: { rtp: 96, margin: 113.7 } },
];
