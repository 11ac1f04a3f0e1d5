import { WILD } from '../explainers/wilds/wilds.ts';
import { fill } from '../figures/screen-edits.ts';
import { BLANK } from '../formats/notation.ts';
import { type Dice, drawUntil } from './dice.ts';
import { OTHERS, ROWS, drawCounts, layOut, times, withWild } from './draw-screens.ts';
import { type Draw, FISH_ID, type BasicKind, type Level, type Question, type Tasks } from './question.ts';
import { bestCells, winningLines } from './solve-choices.ts';

// Version 1 of the generator. Links to its sets are in use, so no draw here may change or move: new exercises belong
// to a new version.

const SANDS_SYMBOLS = ['mask', 'falcon', 'queen', 'snake'];
const RA_SYMBOLS = ['mummy', 'statue', 'scarab', 'ace', 'queen'];
const LINES = ['22222', '11111', '33333', '12321', '32123', '11233', '33211', '21112'].map((rows) =>
  [...rows].map(Number),
);

const plainCount: Draw = (dice) => ({
  task: 'count',
  screen: layOut(dice, drawCounts(dice, 5, dice.pick([3, 3, 4]))),
});

function wildScreen(dice: Dice, length: number, heights = times(5, () => ROWS)): Tasks['count'] {
  const screen = layOut(dice, drawCounts(dice, heights.length, length), { fillers: OTHERS, heights });
  return { screen: length > 1 ? withWild(dice, screen, length) : screen };
}

const unevenHeights = (dice: Dice): number[] => times(6, () => dice.between(3, 4));

function fishPay(dice: Dice, bets?: string[]): Question {
  const screen = layOut(dice, drawCounts(dice, 5, 4, 2));
  return { task: 'pay', game: 'fish', screen, symbol: FISH_ID, ...(bets && { bet: dice.pick(bets) }) };
}

function sandsPay(dice: Dice, symbol: string, lengths: number[], bets: string[]): Question {
  const screen = layOut(dice, drawCounts(dice, 6, dice.pick(lengths), 2), { symbol });
  return { task: 'pay', game: 'sands', screen, symbol, bet: dice.pick(bets) };
}

/** One scarab only, since the rule for two is unknown, and on a reel where some ways avoid it. */
const scarabPay: Draw = (dice) => {
  const [symbol, scarab, length] = [dice.pick(SANDS_SYMBOLS), dice.pick(['scarab2', 'scarab3']), dice.between(3, 4)];
  const screen = drawUntil(
    () => withWild(dice, layOut(dice, drawCounts(dice, 6, length, 2), { symbol }), length, symbol, scarab),
    (drawn) => drawn.some((reel) => reel.includes(scarab) && reel.includes(symbol)),
  );
  return { task: 'pay', game: 'sands', screen, symbol };
};

/** Few enough cells must be best that a guess is likely to miss. */
function bestWild(drawScreen: (dice: Dice) => Tasks['wild']['screen']): Draw {
  return (dice) =>
    drawUntil(
      (): Question<'wild'> => ({ task: 'wild', screen: drawScreen(dice) }),
      (question) => bestCells(question).length <= 4,
    );
}

const twoSymbols = (dice: Dice): string[][] =>
  times(5, () => times(ROWS, () => dice.pick([FISH_ID, 'crab', BLANK, BLANK])));

/** A win on one line, and on another line three copies that a gap or a late start spoils. */
function whichLines(count: number, symbols: string[], fillers: string[], wilds = 0): Draw {
  const lines = LINES.slice(0, count);
  function draw(dice: Dice): Question<'lines'> {
    const [winner, bait] = dice.shuffled(lines);
    const along = (rows: number[], reels: number[]): { reel: number; row: number }[] =>
      reels.map((reel) => ({ reel, row: rows[reel - 1]! }));
    const spoilt = dice.pick(['124', '125', '134', '234', '345']);
    const filled = times(5, () => times(ROWS, () => dice.pick(fillers)));
    const baited = fill(filled, along(bait!, [...spoilt].map(Number)), dice.pick(symbols));
    const won = fill(baited, along(winner!, [1, 2, 3, 4].slice(0, dice.between(3, 4))), dice.pick(symbols));
    const wildCells = [
      ...along(winner!, [dice.between(2, 3)]),
      { reel: dice.between(2, 5), row: dice.between(1, ROWS) },
    ];
    return { task: 'lines', screen: fill(won, wildCells.slice(0, wilds), WILD), lines };
  }
  return (dice) =>
    drawUntil(
      () => draw(dice),
      (question) => winningLines(question).length <= 3,
    );
}

function linePay(dice: Dice, stake: Tasks['linePay']['stake'], asked: Tasks['linePay']['asked']): Question {
  const [symbol, length, activeLines] = [dice.pick(RA_SYMBOLS), dice.between(3, 4), dice.pick([5, 10])];
  const screen = times(5, (reel) => [BLANK, reel < length ? symbol : BLANK, BLANK]);
  return { task: 'linePay', screen, symbol, activeLines, stake, asked };
}

/** The columns are never all of reels 1 to 3, so the screen has no ordinary win to confuse with the expansion. */
function expansion(stores: number[], isNext: boolean, asked: Tasks['expansion']['asked']): Draw {
  return (dice) => {
    const symbol = dice.pick(SANDS_SYMBOLS);
    const counts = drawUntil(
      () => dice.shuffled([1, 1, 1, 0, 0, 0]),
      (drawn) => drawn.slice(0, 3).includes(0),
    );
    const stored = drawUntil(
      () => counts.map(() => dice.pick(stores)),
      (drawn) => drawn.some((copies, reel) => counts[reel] === 1 && copies === Math.max(...stores)),
    );
    return { task: 'expansion', screen: layOut(dice, counts, { symbol }), symbol, stored, isNext, asked };
  };
}

function gamble(asked: Tasks['gamble']['asked'], chances: string[], rounds: number[]): Draw {
  return (dice) => ({
    task: 'gamble',
    // A chance does not depend on the stake, and two exercises must differ in what matters.
    stake: asked === 'chance' ? '10' : dice.pick(['10', '20', '30', '50']),
    rounds: dice.pick(rounds),
    chance: dice.pick(chances),
    asked,
  });
}

/** The exercises of one kind and level take turns through their list. */
export const BASIC_DRAWS: Record<BasicKind, Record<Level, Draw[]>> = {
  ways: {
    1: [plainCount],
    2: [(dice) => ({ task: 'count', ...wildScreen(dice, dice.between(3, 5)) }), (dice) => fishPay(dice)],
    3: [scarabPay, (dice) => ({ task: 'count', ...wildScreen(dice, dice.between(4, 6), unevenHeights(dice)) })],
  },
  run: {
    1: [(dice) => ({ task: 'run', screen: layOut(dice, drawCounts(dice, 5, dice.between(2, 4))) })],
    2: [(dice) => ({ task: 'run', ...wildScreen(dice, dice.between(2, 4)) })],
    3: [(dice) => ({ task: 'run', ...wildScreen(dice, dice.pick([0, 3, 4, 5, 6]), unevenHeights(dice)) })],
  },
  wild: {
    1: [bestWild((dice) => layOut(dice, drawCounts(dice, 5, 5)))],
    2: [bestWild((dice) => layOut(dice, drawCounts(dice, 5, dice.between(2, 4), 2)))],
    3: [
      bestWild((dice) =>
        drawUntil(
          () => twoSymbols(dice),
          (screen) => screen.slice(0, 2).every((reel) => reel.includes(FISH_ID) && reel.includes('crab')),
        ),
      ),
    ],
  },
  lines: {
    1: [whichLines(5, [FISH_ID], [BLANK, BLANK, BLANK, BLANK, FISH_ID])],
    2: [whichLines(5, [FISH_ID, ...OTHERS], [FISH_ID, ...OTHERS], 1)],
    3: [whichLines(8, [FISH_ID, ...OTHERS], [FISH_ID, ...OTHERS], 2)],
  },
  units: {
    1: [
      (dice) => fishPay(dice, ['0.1', '0.2', '0.5', '2']),
      (dice) => linePay(dice, { lineBet: dice.pick(['0.1', '0.2', '0.5']) }, 'money'),
    ],
    2: [
      (dice) => sandsPay(dice, 'mask', [3, 4], ['0.2', '0.4', '2']),
      (dice) => linePay(dice, { bet: dice.pick(['0.5', '1', '2']) }, 'money'),
    ],
    3: [
      (dice) => sandsPay(dice, dice.pick(SANDS_SYMBOLS), [3, 4, 5], ['0.2', '0.6', '0.8']),
      (dice) => linePay(dice, { lineBet: dice.pick(['0.02', '0.05', '0.2']) }, 'bets'),
    ],
  },
  expansion: {
    1: [expansion([0, 1, 2], false, 'ways')],
    2: [expansion([0, 1, 2], true, 'ways')],
    3: [expansion([0, 1, 2, 3, 7], true, 'bets')],
  },
  gamble: {
    1: [gamble('chance', ['0.5'], [2, 3, 4]), gamble('amount', ['0.5'], [3, 4, 5])],
    2: [gamble('expected', ['0.5'], [2, 3, 4]), gamble('chance', ['0.4', '0.5'], [3, 4])],
    3: [gamble('expected', ['0.4', '0.45'], [2, 3]), gamble('chance', ['0.3', '0.4', '0.45'], [2, 3])],
  },
};
