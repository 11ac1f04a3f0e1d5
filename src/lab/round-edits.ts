import { writeAmount } from '../engine/amount.ts';
import type { RoundFile, Screen } from '../engine/files.ts';
import { unwrap } from '../engine/problem.ts';
import { type Cell, fill, symbolAt } from '../figures/screen-edits.ts';
import { checkRound } from '../formats/round.ts';
import { evaluateRound } from '../rulebook/scoring.ts';
import { readStake } from '../rules/lines/stake.ts';
import { type Change, aimedAt, lossless, patched, pathsOf } from './document.ts';
import { blankOf, fit, idsOf, withNeededBlank } from './fit.ts';
import { scoringGame } from './play.ts';

// Screens are counted from 0 here, as in the file.

export function setScreen(index: number, screen: Screen): Change {
  return aimedAt([`round.screens.${index}`], ({ game, round }) => ({
    game: withNeededBlank(game, [screen]),
    round: { ...round, screens: round.screens.with(index, screen) },
  }));
}

/** Pressing a cell that already shows the brush rubs it out, if the game has a blank to put there. */
export function paintScreen(index: number, stroke: readonly Cell[], brush: string): Change {
  return aimedAt([`round.screens.${index}`], (document) => {
    const { game, round } = document;
    const [screen, blank] = [round.screens[index]!, blankOf(game)];
    const rubsOut = stroke.length === 1 && symbolAt(screen, stroke[0]!) === brush && idsOf(game).includes(blank);
    return setScreen(index, fill(screen, stroke, rubsOut ? blank : brush))(document);
  });
}

export function clearScreen(index: number): Change {
  return (document) => {
    const screen = document.game.heights.map((height) => Array<string>(height).fill(blankOf(document.game)));
    return setScreen(index, screen)(document);
  };
}

/** Adds an empty screen, or a copy of the given one, at the end. */
export function addScreen(screen: Screen = []): Change {
  return ({ game, round }) => fit(game, { ...round, screens: [...round.screens, screen] });
}

export function removeScreen(index: number): Change {
  return ({ round }) => ({ round: { ...round, screens: round.screens.toSpliced(index, 1) } });
}

export type Beginning = 'paid' | 'bought' | 'bonus';

export function beginningOf({ start, bought }: RoundFile): Beginning {
  return start ? 'bonus' : bought ? 'bought' : 'paid';
}

const USUAL_FREE_SPINS = 10;

export function setBeginning(beginning: Beginning): Change {
  return aimedAt(['round.bought'], ({ game, round }) => {
    const start = beginning === 'bonus' ? (round.start ?? { freeSpinsLeft: USUAL_FREE_SPINS }) : undefined;
    return fit(game, patched(round, { start, bought: beginning === 'bought' || undefined }));
  });
}

export function patchStart(patch: Partial<NonNullable<RoundFile['start']>>): Change {
  return aimedAt(pathsOf('round.start', patch), ({ round }) => ({
    round: { ...round, start: patched(round.start!, patch) },
  }));
}

/** Changes which of the two is held when the number of lines changes. The stake itself stays. */
export function setStakeUnit(unit: 'bet' | 'lineBet'): Change {
  return lossless(({ game, round }) => {
    const amount = writeAmount(readStake(scoringGame(game), round)[unit]);
    return { round: patched(round, { bet: undefined, lineBet: undefined, [unit]: amount }) };
  });
}

/** Takes a round from outside. It is refused, not adjusted, if it does not fit the game. */
export function loadRound(value: unknown): Change {
  return ({ game }) => {
    const round = unwrap(checkRound(value));
    evaluateRound(scoringGame(game), round);
    return round.screens.length > 0 ? { round } : addScreen()({ game, round });
  };
}
