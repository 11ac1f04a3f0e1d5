import { sumBy } from 'es-toolkit/math/sumBy';
import { type Amount, ratio } from '../../engine/amount.ts';
import { LARGEST_DRAW, Random } from '../random.ts';
import { marginOf, share } from '../simulation/summary.ts';
import { choiceAt, runningTotals } from '../simulation/weighted-draw.ts';
import type { RoundFigure } from './figures.ts';
import { type PayLaw, type RoundLaw, wholeLaw } from './law.ts';

export interface Session {
  /** In total bets: what the player starts with, and what a round costs. */
  bankroll: Amount;
  cost: Amount;
  rounds: number;
}

export interface SessionFigures {
  /** The chance of playing every round, and that of ending with more than the bankroll. */
  lasts: RoundFigure;
  ahead: RoundFigure;
}

/** The rounds drawn in all, about a second's worth, and the bounds on the sessions that they make. */
const DRAWS = 60_000_000;
const [FEWEST, MOST] = [2000, 2_000_000];
const BULK = 4096;
/** Student's t over the normal's 1.96, for twenty batches. */
const FEW_BATCHES = 1.07;

/** Draws pays from a law, to 28 bits. The first 14 most often settle it. */
function drawerOf({ pays, chances }: PayLaw, random: Random): () => number {
  const totals = runningTotals(chances);
  const total = totals.at(-1)!;
  const firsts = Int32Array.from({ length: LARGEST_DRAW + 1 }, (_, slot) =>
    choiceAt(totals, (total * slot) / LARGEST_DRAW),
  );
  const digits = new Int32Array(BULK);
  let used = BULK;
  return () => {
    if (used >= BULK - 1) random.fill(digits, BULK, (used = 0), LARGEST_DRAW);
    const slot = digits[used++]!;
    if (firsts[slot] === firsts[slot + 1]) return pays[firsts[slot]!]!;
    return pays[choiceAt(totals, (total * (slot + (digits[used++]! + 0.5) / LARGEST_DRAW)) / LARGEST_DRAW)]!;
  };
}

function playSessions(
  draw: () => number,
  unitsPerBet: number,
  session: Session,
  count: number,
): Record<keyof SessionFigures, number> {
  // In a unit that makes all three amounts whole.
  const scale = session.bankroll.d * session.cost.d;
  const [bankroll, cost] = [session.bankroll, session.cost].map((bets) =>
    bets.mul(ratio(scale * BigInt(unitsPerBet))).valueOf(),
  ) as [number, number];
  const [tally, payScale] = [{ lasts: 0, ahead: 0 }, Number(scale)];
  for (let played = 0; played < count; played++) {
    let [balance, left] = [bankroll, session.rounds];
    for (; left > 0 && balance >= cost; left--) balance += draw() * payScale - cost;
    if (left === 0) tally.lasts++;
    if (balance > bankroll) tally.ahead++;
  }
  return tally;
}

/** The highest pay that matters to a session, in total bets: after a win so large, it lasts and ends ahead. */
export function reachOf({ bankroll, cost, rounds }: Session): number {
  return bankroll.add(cost.mul(rounds + 1)).valueOf();
}

/**
 * Plays sessions whose rounds are drawn from the law. A player stops when less than a round's cost is left.
 * Where the law was itself sampled, each of its batches has its own sessions, so that the interval covers both errors.
 */
export function sessionFigures(law: RoundLaw, session: Session, seed = 1): SessionFigures {
  const batches = law.sample?.batches ?? [law.rest];
  const each = Math.ceil(Math.min(MOST, Math.max(FEWEST, DRAWS / session.rounds)) / batches.length);
  const tallies = batches.map((rest, batch) =>
    playSessions(
      drawerOf(wholeLaw({ ...law, rest }), new Random(seed, Number.MAX_SAFE_INTEGER - batch)),
      law.unitsPerBet,
      session,
      each,
    ),
  );
  function figureOf(name: keyof SessionFigures): RoundFigure {
    const { value, interval } = share(
      sumBy(tallies, (tally) => tally[name]),
      each * batches.length,
    );
    const spread = sumBy(tallies, (tally) => (tally[name] / each - value) ** 2) / Math.max(1, batches.length - 1);
    const margin = FEW_BATCHES * marginOf(Math.sqrt(spread), batches.length);
    return {
      value,
      method: 'sampled',
      interval: [
        Math.max(0, Math.min(interval[0], value - margin)),
        Math.min(1, Math.max(interval[1], value + margin)),
      ],
    };
  }
  return { lasts: figureOf('lasts'), ahead: figureOf('ahead') };
}
