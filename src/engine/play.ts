import type * as Added from './added.ts';
import { type Amount, ZERO } from './amount.ts';
import { tablesOf } from './cached-tables.ts';
import type { Screen } from './files.ts';
import type { Game } from './game.ts';
import { type Settlement, type Stake, settle } from './money.ts';
import { refuse } from './problem.ts';
import { RoundState } from './round-state.ts';
import type { Round } from './round.ts';
import { withRules } from './rule.ts';
import { unitsToBets } from './tables.ts';
import { summariseScreen } from './windows.ts';
import { type Win, WinLog } from './wins.ts';

export interface Spin extends Added.Spin {
  isFree: boolean;
  /** As they were scored: after any transformation, and one for each step. */
  screens: Screen[];
  /** For each screen but the last, the rows of each reel, from 1, that gave way to the next. */
  removed: number[][][];
  /** Step by step, in the order of the rules that pay them. */
  wins: Win[];
  /** Total bets, before the cap. */
  pay: Amount;
  /** The round's pay up to and including this spin, after the cap. */
  runningPay: Amount;
  spinsAwarded: number;
  freeSpinsLeft: number;
}

export interface Outcome extends Settlement {
  stake: Stake;
  spins: Spin[];
}

function startState(game: Game, { settings, bonus, start }: Round): RoundState {
  const state = new RoundState(tablesOf(game, settings));
  state.bonus = bonus;
  state.reset(start?.freeSpinsLeft);
  // Pay carried in need not be a whole number of units, so it lowers the cap instead of joining the total.
  if (start && game.cap) state.cap = game.cap.sub(start.pay).mul(state.tables.unitsPerBet).ceil().valueOf();
  return state;
}

export function playScreens(game: Game, round: Round): Outcome {
  const state = startState(game, round);
  const { tables } = state;
  const above = tables.rulesInPlay.find((rule) => rule.above)?.above;
  const spins: Spin[] = [];
  let total = round.start?.pay ?? ZERO;
  for (const [index, screen] of round.screens.entries()) {
    const isFree = index > 0 || round.start !== undefined;
    if (isFree && state.freeSpinsLeft === 0) refuse({ code: 'no-spin-left' }, ['screens', index]);

    const [windows, shown] = summariseScreen(tables, screen, above?.(round, index));
    const log = new WinLog(tables, { isFree });
    const pay = unitsToBets(tables, isFree ? state.playFree(windows, shown, log) : state.playPaid(windows, shown, log));
    total = total.add(pay);
    const core = {
      isFree,
      screens: log.screens!,
      removed: log.removed!,
      wins: log.wins!,
      pay,
      runningPay: settle(game, round.stake, total).pay,
      spinsAwarded: state.awarded,
      freeSpinsLeft: state.freeSpinsLeft,
    };
    spins.push(withRules<Spin>(core, tables.rulesInPlay, (rule, spin) => rule.afterSpin?.(spin, state, round)));
    if (state.capped) break;
  }
  return { ...settle(game, round.stake, total, round.costInBets), stake: round.stake, spins };
}
