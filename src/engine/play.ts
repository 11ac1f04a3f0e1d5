import { type Amount, ZERO } from './amount.ts';
import { FACTOR_RULES, type FactorRule, type RoundFile } from './files.ts';
import type { Game } from './game.ts';
import { type Settlement, type Stake, settle } from './money.ts';
import { refuse } from './problem.ts';
import { type Round, toRound } from './round.ts';
import { tablesOf } from './scorer/cached-tables.ts';
import { NO_SPECIAL, RoundState } from './scorer/round-state.ts';
import { unitsToBets } from './scorer/tables.ts';
import { summariseScreen } from './scorer/windows.ts';
import { type Win, recordWins } from './wins.ts';

export interface Spin {
  isFree: boolean;
  /** Ordinary wins, then scatters, then the expansion. */
  wins: Win[];
  /** Total bets, before the cap. */
  pay: Amount;
  /** The round's pay up to and including this spin, after the cap. */
  runningPay: Amount;
  spinsAwarded: number;
  freeSpinsLeft: number;
  /** After the spin; only where columns grow. */
  stored?: number[];
}

export interface Outcome extends Settlement {
  stake: Stake;
  spins: Spin[];
}

/** One outcome, or one per rule when an unknown rule for wild factors changes the result. */
export type Evaluation =
  { determined: true; outcome: Outcome } | { determined: false; outcomes: Record<FactorRule, Outcome> };

function startState(game: Game, round: Round, wildFactors: FactorRule): RoundState {
  const tables = tablesOf(game, { ...round.rules, wildFactors }, round.stake.activeLines);
  const state = new RoundState(tables);
  state.special = game.freeSpins.expands ? (round.special ?? NO_SPECIAL) : NO_SPECIAL;
  if (round.start) {
    state.reset(round.start.freeSpinsLeft);
    state.stored.set(round.start.stored ?? []);
    // Pay carried in need not be a whole number of units, so it lowers the cap instead of joining the total.
    if (game.cap) state.cap = game.cap.sub(round.start.pay).mul(tables.unitsPerBet).ceil().valueOf();
  }
  return state;
}

const byLine = (a: Win, b: Win): number => (a.kind === 'line' && b.kind === 'line' ? a.line - b.line : 0);

function play(game: Game, round: Round, wildFactors: FactorRule): Outcome {
  const state = startState(game, round, wildFactors);
  const spins: Spin[] = [];
  let total = round.start?.pay ?? ZERO;
  for (const [index, screen] of round.screens.entries()) {
    const isFree = index > 0 || round.start !== undefined;
    if (isFree && state.freeSpinsLeft === 0) refuse({ code: 'no-spin-left' }, ['screens', index]);
    if (isFree && game.freeSpins.expands && state.special === NO_SPECIAL)
      refuse({ code: 'special-needed' }, ['special']);

    const [windows, shown] = summariseScreen(state.tables, screen);
    const recorder = recordWins(windows, shown, isFree, [...state.stored]);
    const units = isFree ? state.playFree(windows, shown, recorder) : state.playPaid(windows, shown, recorder);
    if (round.bought && !isFree && state.awarded === 0) refuse({ code: 'buy-without-spins' }, ['screens', index]);

    const pay = unitsToBets(state.tables, units);
    total = total.add(pay);
    spins.push({
      isFree,
      wins: recorder.wins.sort(byLine),
      pay,
      runningPay: settle(game, round.stake, total).pay,
      spinsAwarded: state.awarded,
      freeSpinsLeft: state.freeSpinsLeft,
      stored: game.freeSpins.growsTo === undefined ? undefined : [...state.stored],
    });
    if (state.capped) break;
  }
  return { ...settle(game, round.stake, total, round.bought), stake: round.stake, spins };
}

/** Every other figure of an outcome follows from its wins. */
function fingerprint({ spins }: Outcome): string {
  return JSON.stringify(
    spins.map(({ wins }) => wins.map(({ kind, symbol, rows, pay }) => [kind, symbol, rows, pay.toFraction()])),
  );
}

export function evaluateRound(game: Game, file: RoundFile): Evaluation {
  const round = toRound(game, file);
  const rule = round.rules.wildFactors;
  if (rule !== 'unknown') return { determined: true, outcome: play(game, round, rule) };

  const sum = play(game, round, 'sum');
  const hasFactor = (symbol: number): boolean => (game.symbols[symbol]!.wild?.factor ?? 1) > 1;
  const canCombine = round.screens.some((screen) => screen.filter((reel) => reel.some(hasFactor)).length > 1);
  if (!canCombine) return { determined: true, outcome: sum };

  const outcomes = { sum, product: play(game, round, 'product'), highest: play(game, round, 'highest') };
  const agree = FACTOR_RULES.every((other) => fingerprint(outcomes[other]) === fingerprint(sum));
  return agree ? { determined: true, outcome: sum } : { determined: false, outcomes };
}

/** For a caller whose game cannot be undetermined: it has no factors, or a known rule for them. */
export function playRound(game: Game, file: RoundFile): Outcome {
  const evaluation = evaluateRound(game, file);
  if (!evaluation.determined) throw new Error(`${game.name} needs a rule for wild factors`);
  return evaluation.outcome;
}
