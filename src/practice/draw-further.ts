import type { Screen } from '../engine/files.ts';
import type { Win } from '../engine/wins.ts';
import { WILD } from '../explainers/wilds/wilds.ts';
import { blankScreen, fill } from '../figures/screen-edits.ts';
import { BLANK } from '../formats/notation.ts';
import { type Dice, drawUntil } from './dice.ts';
import { OTHERS, ROWS, drawCounts, layOut, times, withWild } from './draw-screens.ts';
import { type Draw, FISH_ID, type Level, type FurtherKind, type Question, type Tasks } from './question.ts';
import { IDLE, type RuleSpin, playSpin } from './further-rules.ts';

// Version 2 of the generator. As in version 1, no draw here may change or move.

const CRAB = 'crab';
const ROWS_ABOVE = 2;

type Asked = Tasks['spin']['asked'];

const winsOf = (spin: RuleSpin): Win[] => playSpin(spin).spins[0]!.wins;
const sizeOf = ({ rows }: Win): number => rows.flat().length;
const isSmall = (win: Win): boolean => win.kind === 'ways' && win.ways <= 12;

/** The first spin whose wins suit. */
function spinWhere(
  asked: Asked,
  draw: (dice: Dice) => RuleSpin,
  suits: (wins: Win[], spin: RuleSpin) => boolean,
): Draw {
  return (dice) => ({
    task: 'spin',
    ...drawUntil(
      () => draw(dice),
      (spin) => suits(winsOf(spin), spin),
    ),
    asked,
  });
}

const scattered = (dice: Dice, reels: number, rows: number, ids: string[]): Screen =>
  times(reels, () => times(rows, () => dice.pick(ids)));

const unevenHeights = (dice: Dice, reels: number, tallest: number): number[] =>
  drawUntil(
    () => times(reels, () => dice.between(2, tallest)),
    (heights) => new Set(heights).size > 2,
  );

const room: Draw = (dice) => ({ task: 'room', screen: blankScreen(unevenHeights(dice, 4, 5)) });

function unevenCount(reels: number, hasWild: boolean): Draw {
  return (dice) => {
    const [length, heights] = [dice.between(3, 4), unevenHeights(dice, reels, 5)];
    const screen = layOut(dice, drawCounts(dice, reels, length), { heights, fillers: hasWild ? OTHERS : [BLANK] });
    return { task: 'count', screen: hasWild ? withWild(dice, screen, length) : screen };
  };
}

/** `sizes` says how many heights the reels can take. Their means are whole. */
function drawnHeights(asked: Tasks['heights']['asked'], sizes: number[][]): Draw {
  const choose = (dice: Dice, size: number): number[] =>
    drawUntil(
      () => dice.shuffled([2, 3, 4, 5, 6, 7]).slice(0, size).sort(),
      (heights) => asked === 'chance' || heights.reduce((a, b) => a + b) % size === 0,
    );
  return (dice): Question => ({
    task: 'heights',
    choices: dice.shuffled(dice.pick(sizes)).map((size) => choose(dice, size)),
    asked,
  });
}

function filling(asked: Asked, wilds: number, isUneven: boolean): Draw {
  function draw(dice: Dice): RuleSpin {
    const [length, heights] = [dice.between(3, 4), isUneven ? unevenHeights(dice, 5, 5) : times(5, () => ROWS)];
    const screen = layOut(dice, drawCounts(dice, heights.length, length, isUneven ? 2 : ROWS), { heights });
    const reels = dice.shuffled(times(length - 1, (reel) => reel + 2)).slice(0, wilds);
    const cells = reels.map((reel) => ({ reel, row: dice.between(1, heights[reel - 1]!) }));
    return { rule: 'fills', screen: fill(screen, cells, WILD) };
  }
  // Each wild has an empty cell to fill.
  return spinWhere(asked, draw, (_, { screen }) => screen.every((ids) => !ids.includes(WILD) || ids.includes(BLANK)));
}

/** Fish from the left and crabs from the right. A run of 2 is bait, and one of 5 crosses the screen. */
function bothEnds(asked: Asked, fish: number[], crabs: number[], hasWild = false): Draw {
  function draw(dice: Dice): RuleSpin {
    const [left, right] = [dice.pick(fish), dice.pick(crabs)];
    const screen = times(5, (reel) => {
      const ids = [
        ...(hasWild && reel === 2 ? [WILD] : []),
        ...(reel < left ? [FISH_ID] : []),
        ...(reel >= 5 - right ? [CRAB] : []),
      ];
      const more = [...ids.filter((id) => id !== WILD), BLANK];
      return dice.shuffled(times(ROWS, (row) => ids[row] ?? dice.pick(more)));
    });
    return { rule: 'both', screen };
  }
  return spinWhere(asked, draw, (wins) => wins.every(isSmall) && wins.some((win) => 'ways' in win && win.ways! > 1));
}

/** One of the first two reels has none of them, which would stop a run. */
function anywhere(symbols: number, wilds: number, fillers: string[]): Draw {
  function draw(dice: Dice): RuleSpin {
    const ids = dice.shuffled([FISH_ID, CRAB]).slice(0, symbols);
    const cells = [
      ...ids.flatMap((id) => times(dice.between(6 - wilds, symbols > 1 ? 9 : 11), () => id)),
      ...times(wilds, () => WILD),
    ];
    const dealt = dice.shuffled(times(20, (cell) => cells[cell] ?? dice.pick(fillers)));
    const screen = times(5, (reel) => dealt.slice(4 * reel, 4 * reel + 4));
    return { rule: 'anywhere', screen: screen.toSpliced(dice.between(0, 1), 0, ...scattered(dice, 1, 4, fillers)) };
  }
  // A wild must change a rate, or overlooking it would cost nothing.
  return spinWhere('bets', draw, (wins) => wilds === 0 || wins.every((win) => sizeOf(win) % 2 === 0));
}

/** A copy outside the win meets it at a corner. */
function hasCorner({ rows, symbol }: Win, screen: Screen): boolean {
  const isOutside = (reel: number, row: number): boolean =>
    screen[reel]?.[row - 1] === symbol && !rows[reel]!.includes(row);
  return rows.some((taken, reel) =>
    taken.some((row) =>
      [-1, 1].some((across) => isOutside(reel + across, row - 1) || isOutside(reel + across, row + 1)),
    ),
  );
}

function clusters(asked: Asked, count: number, ids: string[], hasWild = false): Draw {
  function draw(dice: Dice): RuleSpin {
    const wild = { reel: dice.between(2, 4), row: dice.between(2, 4) };
    return { rule: 'cluster', screen: fill(scattered(dice, 5, 5, ids), hasWild ? [wild] : [], WILD) };
  }
  const holdsWild = ({ rows }: Win, screen: Screen): boolean =>
    rows.some((taken, reel) => taken.some((row) => screen[reel]![row - 1] === WILD));
  return spinWhere(
    asked,
    draw,
    (wins, { screen }) =>
      wins.length === count &&
      wins.every((win) => sizeOf(win) <= 11 && holdsWild(win, screen) === hasWild) &&
      wins.some((win) => hasCorner(win, screen)),
  );
}

/** Fish win first. Each later step has one small win, of another symbol than the step before. */
function chain(asked: Asked, steps: number, ids: string[], factors?: number[]): Draw {
  function draw(dice: Dice): RuleSpin {
    const counts = [...times(3, () => dice.between(1, 2)), 0];
    const above = scattered(dice, 4, ROWS_ABOVE, ids);
    return {
      rule: 'cascade',
      screen: layOut(dice, counts, { fillers: ids.filter((id) => id !== FISH_ID) }),
      above,
      ...(factors && { factors }),
    };
  }
  return spinWhere(
    asked,
    draw,
    (wins) =>
      wins.length === steps &&
      wins.every((win, at) => win.step === at + 1 && isSmall(win) && win.symbol !== wins[at - 1]?.symbol),
  );
}

const FISH_AND_IDLE = [FISH_ID, FISH_ID, FISH_ID, ...IDLE, ...IDLE];

export const FURTHER_DRAWS: Record<FurtherKind, Record<Level, Draw[]>> = {
  heights: {
    1: [room, unevenCount(5, false)],
    2: [unevenCount(6, true), drawnHeights('mean', [[2, 2, 2]])],
    3: [
      drawnHeights('mean', [
        [2, 3, 3],
        [2, 2, 3, 3],
      ]),
      drawnHeights('chance', [
        [2, 2, 4],
        [2, 4, 4],
        [2, 2, 5],
        [2, 4, 5],
        [2, 2, 2, 2],
      ]),
    ],
  },
  fills: {
    1: [filling('ways', 1, false)],
    2: [filling('ways', 1, true)],
    3: [filling('bets', 2, true), filling('bets', 1, true)],
  },
  both: {
    1: [bothEnds('ways', [3], [3]), bothEnds('ways', [2], [3, 4]), bothEnds('ways', [5], [0])],
    2: [bothEnds('ways', [3, 4], [3, 4], true), bothEnds('ways', [5], [2, 3])],
    3: [bothEnds('bets', [3, 4], [3, 4], true), bothEnds('bets', [5], [3], true)],
  },
  anywhere: {
    1: [anywhere(1, 0, [BLANK])],
    2: [anywhere(1, 1, IDLE), anywhere(2, 0, IDLE)],
    3: [anywhere(2, 1, IDLE), anywhere(2, 2, IDLE)],
  },
  cluster: {
    1: [clusters('cells', 1, [FISH_ID, FISH_ID, BLANK, BLANK, BLANK])],
    2: [clusters('cells', 1, FISH_AND_IDLE, true), clusters('bets', 1, FISH_AND_IDLE)],
    3: [clusters('bets', 2, FISH_AND_IDLE), clusters('bets', 2, [FISH_ID, FISH_ID, CRAB, CRAB, ...IDLE], true)],
  },
  cascade: {
    1: [chain('ways', 2, [CRAB, BLANK])],
    2: [chain('bets', 2, [CRAB, BLANK]), chain('bets', 2, [CRAB, BLANK], [1, 2, 3])],
    3: [chain('bets', 3, [FISH_ID, CRAB, BLANK], [1, 2, 3]), chain('bets', 3, [FISH_ID, CRAB, BLANK], [1, 3, 5])],
  },
};
