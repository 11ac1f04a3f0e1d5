import { type Amount, type AmountInput, ONE, readNonNegative, readPositive } from '../../engine/amount.ts';
import type { GameFile } from '../../engine/files.ts';
import { LIMITS } from '../../engine/limits.ts';
import { type Result, attempt, refuse } from '../../engine/problem.ts';
import { priceOfBonus } from '../../rulebook/price.ts';
import type { Unavailable } from '../../solver/figure.ts';
import type { OddsProblem } from '../../solver/reasons.ts';
import { checkWhole } from '../simulation/plan.ts';
import { type RoundFigure, capCost, capRate, mapFigure, meanPay, percentiles, thresholdRows } from './figures.ts';
import type { RoundLaw } from './law.ts';
import { type LawOptions, type Pending, finishHere, planLaws } from './round-law.ts';
import { type Session, type SessionFigures, reachOf, sessionFigures } from './session.ts';

export interface DistributionOptions {
  /** The pays, in total bets, whose chance of being reached is wanted. Default: 1, 2, 5, 10… */
  at?: AmountInput[];
  /** Takes the rounds whose paid spin awards free spins. */
  bought?: boolean;
  /** Together: the total bets that a player starts with, and the rounds to play. */
  bankroll?: AmountInput;
  session?: number;
  seed?: number;
}

/** The whole round, after the cap. Pays are in total bets. */
export interface Distribution {
  mean: RoundFigure | Unavailable;
  /** The mean over what a round costs. */
  rtp: RoundFigure | Unavailable;
  capRate: RoundFigure;
  /** The RTP that the cap takes away, where that before the cap is known. */
  capCost?: RoundFigure;
  median?: RoundFigure;
  percentiles: (RoundFigure & { share: number })[];
  atLeast: (RoundFigure & { pay: string })[];
  session?: SessionFigures | Record<keyof SessionFigures, Unavailable>;
  /** Where any was needed: the rounds played, and whether they are only those that award free spins. */
  sample?: { rounds: number; seed: number; bonusesOnly: boolean };
}

export const MOST_THRESHOLDS = 200;
const SHARES = [0.1, 0.25, 0.5, 0.75, 0.9, 0.99, 0.999];
const NO_PRICE: Unavailable = { value: null, reason: { code: 'no-price' } };

/** `cost` is a round's, in total bets, if it has one. */
export function describeLaw(law: RoundLaw, cost?: Amount, thresholds?: Amount[]): Distribution {
  const [mean, lost, shares] = [meanPay(law), capCost(law), percentiles(law, SHARES)];
  const perCost = (figure: RoundFigure): RoundFigure => mapFigure(figure, (bets) => bets / cost!.valueOf());
  const median = shares.find(({ share }) => share === 0.5);
  return {
    mean,
    rtp: !cost ? NO_PRICE : mean.value === null ? mean : perCost(mean),
    capRate: capRate(law),
    ...(cost && lost && { capCost: perCost(lost) }),
    ...(median && { median }),
    percentiles: shares,
    atLeast: thresholdRows(law, thresholds),
  };
}

function readSession({ bankroll, session }: DistributionOptions, cost: Amount): Session | undefined {
  if (bankroll === undefined && session === undefined) return undefined;
  if (bankroll === undefined || session === undefined)
    refuse({ code: 'missing-field' }, [session ? 'bankroll' : 'session']);
  checkWhole(session, 1, LIMITS.sessionRounds, 'session');
  return { bankroll: readPositive(bankroll, ['bankroll']), cost, rounds: session };
}

type Options = DistributionOptions & Pick<LawOptions, 'effort' | 'onProgress' | 'censuses'>;

export function planDistribution(game: GameFile, options: Options): Pending<Distribution> {
  const { at, bought, seed = 1 } = options;
  checkWhole(seed, 0, Number.MAX_SAFE_INTEGER, 'seed');
  if (at && at.length > MOST_THRESHOLDS) refuse({ code: 'too-many-items', most: MOST_THRESHOLDS }, ['at']);
  const thresholds = at?.map((pay, index) => readNonNegative(pay, ['at', index]));
  const cost = bought ? priceOfBonus(game) : ONE;
  const session = readSession(options, cost ?? ONE);
  const upTo = Math.max(session ? reachOf(session) : 0, ...(thresholds ?? []).map(Number));
  const pending = planLaws(game, { ...options, upTo });
  function result(): Distribution {
    const laws = pending.result();
    const law = (bought ? laws.bought : laws.round)!;
    return {
      ...describeLaw(law, cost, thresholds),
      ...(session && { session: cost ? sessionFigures(law, session, seed) : { lasts: NO_PRICE, ahead: NO_PRICE } }),
      ...(law.sample && { sample: { rounds: law.sample.size, seed, bonusesOnly: laws.bought !== undefined } }),
    };
  }
  return { ...pending, result };
}

export function computeDistribution(game: GameFile, options: Options = {}): Result<Distribution, OddsProblem> {
  return attempt(() => finishHere(planDistribution(game, options)));
}
