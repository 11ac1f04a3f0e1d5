import type { GameFile } from '../../engine/files.ts';
import type { Censuses } from '../../solver/censuses.ts';
import { ifAvailable, toNumber } from '../../solver/figure.ts';
import { refuseOdds } from '../../solver/reasons.ts';
import { computeRest } from './computed.ts';
import { LEAST_CHANCE } from './figures.ts';
import { NO_PAYS, type Rest, type RoundLaw } from './law.ts';
import { RestSampling } from './sampled.ts';
import type { OnProgress } from './sampler.ts';
import { type Subject, subjectOf } from './subject.ts';

export interface LawOptions {
  /** Takes only the rounds whose paid spin awards free spins. */
  bought?: boolean;
  /** In total bets: the highest pay that a figure will ask about. */
  upTo?: number;
  seed?: number;
  /** Below 1, any sampling stops sooner. */
  effort?: number;
  censuses?: Censuses;
  /** Hears, from 0 to 1, how far any sampling has got. */
  onProgress?: OnProgress;
}

/** Without a cap, pays are told apart at least so far, and where it is cheap ten times as far; in total bets. */
const USUAL_REACH = 1000;

/** Undefined where it has to be sampled. */
export function restIfComputable({ model, triggering }: Subject, upTo = 0): Rest | undefined {
  if (!triggering) return undefined;
  if (triggering.size === 0) return { rest: NO_PAYS, reach: Infinity };
  const { unitsPerBet } = model.tables;
  const wished = 10 * USUAL_REACH * unitsPerBet;
  const reaching = (bets: number): Rest | undefined =>
    ifAvailable(() => computeRest(model, triggering, { needed: bets * unitsPerBet, wished }));
  if (upTo * unitsPerBet <= wished) return reaching(Math.max(upTo, USUAL_REACH));
  // A long reach is dear, and needless where no round gets that far.
  const usual = reaching(USUAL_REACH);
  return usual && usual.reach < Infinity && usual.rest.chances.at(-1)! > LEAST_CHANCE ? reaching(upTo) : usual;
}

/** The laws of a round and of one that awards free spins. The second is missing where there is none, or it needs a run of its own. */
export interface RoundLaws {
  round?: RoundLaw;
  bought?: RoundLaw;
}

/** A result that can be read once its sampling, if it has any, has been played. */
export interface Pending<T> {
  sampling?: RestSampling;
  result(): T;
}

export function finishHere<T>({ sampling, result }: Pending<T>): T {
  sampling?.playHere();
  return result();
}

function lawsOf({ model, counted, share, triggering }: Subject, rest: Rest, options: LawOptions): RoundLaws {
  const common = { ...rest, unitsPerBet: model.tables.unitsPerBet, cap: model.tables.capUnits };
  const meanOf = (amountOf: typeof model.rtp): number | undefined => ifAvailable(() => toNumber(amountOf()));
  return {
    ...((triggering || !options.bought) && { round: { ...common, counted, share, meanBeforeCap: meanOf(model.rtp) } }),
    ...((triggering?.size || options.bought) && {
      bought: { ...common, counted: NO_PAYS, share: 1, meanBeforeCap: meanOf(() => model.payOfTrigger()) },
    }),
  };
}

export function planLaws(game: GameFile, options: LawOptions): Pending<RoundLaws> {
  const { bought, seed = 1, effort, onProgress } = options;
  const subject = subjectOf(game, options.censuses);
  if (bought && !subject.model.triggers) refuseOdds({ code: 'never-triggers' });
  const rest = restIfComputable(subject, options.upTo);
  const sampling = rest ? undefined : new RestSampling(subject, { seed, mustTrigger: bought }, { effort, onProgress });
  return { sampling, result: () => lawsOf(subject, rest ?? sampling!.rest, options) };
}

/** Always has the law asked for, and the other where it comes for nothing. */
export function roundLaws(game: GameFile, options: LawOptions = {}): RoundLaws {
  return finishHere(planLaws(game, options));
}
