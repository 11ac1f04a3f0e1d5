import type { GameFile } from '../../engine/files.ts';
import type { Censuses } from '../../solver/censuses.ts';
import { orUnavailable, toNumber } from '../../solver/figure.ts';
import { refuseOdds } from '../../solver/reasons.ts';
import { computeRest } from './computed.ts';
import { NO_PAYS, PayTally, type RoundLaw, toLaw } from './law.ts';
import { type OnProgress, RestSampler, sampleUntil } from './sampler.ts';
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
/** Sampling stops at a tenth of a point of RTP. */
const GOAL = { least: 1_000_000, margin: 0.001 };
const BATCHES = 20;

type Rest = Pick<RoundLaw, 'rest' | 'reach' | 'sample'>;

/** Undefined where it has to be sampled. */
export function restIfComputable({ model, triggering }: Subject, upTo = 0): Rest | undefined {
  if (!triggering) return undefined;
  if (triggering.size === 0) return { rest: NO_PAYS, reach: Infinity };
  const { unitsPerBet } = model.tables;
  const reach = { needed: Math.max(upTo, USUAL_REACH) * unitsPerBet, wished: 10 * USUAL_REACH * unitsPerBet };
  const rest = orUnavailable(() => computeRest(model, triggering, reach));
  return 'reason' in rest ? undefined : rest;
}

function sampleRest(subject: Subject, { bought, seed = 1, effort, onProgress }: LawOptions): Rest {
  const sampler = new RestSampler(subject, seed, bought);
  const tallies = Array.from({ length: BATCHES }, () => new PayTally());
  function play(round: number): number {
    const pay = sampler.play(round);
    tallies[round % BATCHES]!.add(pay);
    return (subject.share * pay) / subject.model.tables.unitsPerBet;
  }
  const { rounds } = sampleUntil([sampler], play, { ...GOAL, effort }, onProgress);
  const batches = tallies.slice(0, rounds).map(({ counts, size }) => ({ counts, law: toLaw(counts, size) }));
  return {
    rest: toLaw(batches.flatMap(({ counts }) => counts), rounds),
    reach: Infinity,
    sample: { size: rounds, batches: batches.map(({ law }) => law) },
  };
}

/** The laws of a round and of one that awards free spins. The second is missing where there is none, or it needs a run of its own. */
export interface RoundLaws {
  round?: RoundLaw;
  bought?: RoundLaw;
}

/** Always has the law asked for, and the other where it comes for nothing. */
export function roundLaws(game: GameFile, options: LawOptions = {}): RoundLaws {
  const subject = subjectOf(game, options.censuses);
  const { model, counted, share, triggering } = subject;
  if (options.bought && !model.triggers) refuseOdds({ code: 'never-triggers' });
  const { unitsPerBet, capUnits: cap } = model.tables;
  const common = { ...(restIfComputable(subject, options.upTo) ?? sampleRest(subject, options)), unitsPerBet, cap };
  const meanOf = (amountOf: typeof model.rtp): number | undefined =>
    orUnavailable(() => ({ value: toNumber(amountOf()) })).value ?? undefined;
  return {
    ...((triggering || !options.bought) && { round: { ...common, counted, share, meanBeforeCap: meanOf(model.rtp) } }),
    ...((triggering?.size || options.bought) && {
      bought: { ...common, counted: NO_PAYS, share: 1, meanBeforeCap: meanOf(() => model.payOfTrigger()) },
    }),
  };
}
