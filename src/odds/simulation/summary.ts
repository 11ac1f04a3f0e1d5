import type { KnownFigure } from '../../solver/figure.ts';
import type { Plan } from './plan.ts';

export interface SampledFigure extends KnownFigure {
  interval: [number, number];
}

/** The RTP as it stood after so many rounds. */
export interface ConvergencePoint extends SampledFigure {
  rounds: number;
}

/** Figures over whole rounds, with the cap. */
export interface Simulation {
  /** The rounds played: fewer than planned while it runs, or if it was cancelled. */
  rounds: number;
  seed: number;
  rtp: SampledFigure;
  /** Where the RTP's interval comes from. The sample's own variance is too small until the rare large wins have come up. */
  variance: 'exact' | 'sampled';
  hitRate: SampledFigure;
  triggerRate: SampledFigure;
  /** The share of rounds that reach the cap; only for a game that has one. */
  capRate?: SampledFigure;
  roundSd: KnownFigure;
  /** The most that a round paid. */
  maxPay: KnownFigure;
  convergence: ConvergencePoint[];
}

/** Totals over consecutive rounds. Pay is in the game's units, after the cap. */
export interface Tally {
  rounds: number;
  pay: number;
  paySquared: number;
  maxPay: number;
  hits: number;
  triggers: number;
  capped: number;
}

const CHECKPOINTS_PER_DECADE = 20;

/** The next count of rounds at which the running result is noted: 10, 11, 13, 14, 16 … evenly spaced on a log scale. */
export function checkpointAfter(rounds: number): number {
  for (let decade = 1; ; decade *= 10) {
    for (let step = 0; step < CHECKPOINTS_PER_DECADE; step++) {
      const checkpoint = decade * Math.round(10 ** (1 + step / CHECKPOINTS_PER_DECADE));
      if (checkpoint > rounds) return checkpoint;
    }
  }
}

const Z_95 = 1.959963984540054;

export function addTallies(a: Tally, b: Tally): Tally {
  return {
    rounds: a.rounds + b.rounds,
    pay: a.pay + b.pay,
    paySquared: a.paySquared + b.paySquared,
    maxPay: Math.max(a.maxPay, b.maxPay),
    hits: a.hits + b.hits,
    triggers: a.triggers + b.triggers,
    capped: a.capped + b.capped,
  };
}

/** Wilson's interval, which still says something when the event was never seen. */
export function share(count: number, rounds: number): SampledFigure {
  const centre = count + Z_95 ** 2 / 2;
  const margin = Z_95 * Math.sqrt((count * (rounds - count)) / rounds + Z_95 ** 2 / 4);
  const bound = (edge: number): number => edge / (rounds + Z_95 ** 2);
  return {
    value: count / rounds,
    interval: [count === 0 ? 0 : bound(centre - margin), count === rounds ? 1 : bound(centre + margin)],
  };
}

function deviation({ rounds, pay, paySquared }: Tally, unitsPerBet: number): number {
  return Math.sqrt(Math.max(0, paySquared - pay * (pay / rounds)) / Math.max(1, rounds - 1)) / unitsPerBet;
}

/** How far from the true RTP the mean of so many rounds stays, 19 times in 20. */
export function marginOf(roundSd: number, rounds: number): number {
  return (Z_95 * roundSd) / Math.sqrt(rounds);
}

export function roundsForMargin(roundSd: number, margin: number): number {
  return Math.ceil((marginOf(roundSd, 1) / margin) ** 2);
}

export function meanPay(tally: Tally, { unitsPerBet, exactSd }: Plan): SampledFigure {
  const value = tally.pay / tally.rounds / unitsPerBet;
  const margin = marginOf(exactSd ?? deviation(tally, unitsPerBet), tally.rounds);
  return { value, interval: [Math.max(0, value - margin), value + margin] };
}

export function summariseTally(plan: Plan, tally: Tally, earlier: readonly ConvergencePoint[]): Simulation {
  const { rounds } = tally;
  const rtp = meanPay(tally, plan);
  return {
    rounds,
    seed: plan.seed,
    rtp,
    variance: plan.exactSd === null ? 'sampled' : 'exact',
    hitRate: share(tally.hits, rounds),
    triggerRate: share(tally.triggers, rounds),
    ...(plan.game.cap !== undefined && { capRate: share(tally.capped, rounds) }),
    roundSd: { value: deviation(tally, plan.unitsPerBet) },
    maxPay: { value: tally.maxPay / plan.unitsPerBet },
    convergence: [...earlier.filter((point) => point.rounds < rounds), { rounds, ...rtp }],
  };
}
