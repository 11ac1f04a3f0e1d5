import type { GameFile } from '../../engine/files.ts';
import { type Result, attempt } from '../../engine/problem.ts';
import { ifAvailable, toNumber } from '../../solver/figure.ts';
import type { OddsProblem } from '../../solver/reasons.ts';
import type { RoundFigure } from './figures.ts';
import { meanOver } from './law.ts';
import { restIfComputable } from './round-law.ts';
import { Sample, playBlock } from './sample.ts';
import { type OnProgress, RestSampler } from './sampler.ts';
import { type Subject, subjectOf } from './subject.ts';

export interface Comparison {
  /** B's RTP less A's, both after their caps. */
  difference: RoundFigure;
  /** Whether it is not 0, or its interval leaves 0 out. */
  isReal: boolean;
  /** Where it was sampled: the pairs of rounds played. */
  pairs?: number;
}

const GOAL = { least: 200_000, margin: 0.0005 };
const COMPUTED_WITHIN = 1e-9;

/** The RTP, given the mean units of the rounds that counting leaves open. */
function rtpFrom({ counted, share, model }: Subject, restMean: number): number {
  return (meanOver(counted, Number) + share * restMean) / model.tables.unitsPerBet;
}

function computedRtp(subject: Subject): number | undefined {
  const { model } = subject;
  if (!model.game.cap) return ifAvailable(() => toNumber(model.rtp()));
  const computed = restIfComputable(subject);
  return computed && rtpFrom(subject, meanOver(computed.rest, Number));
}

/** Each pair of rounds draws the same numbers, so that most of the luck cancels. */
function samplePairs(a: Subject, b: Subject, seed: number, onProgress?: OnProgress): Comparison {
  const samplers = [a, b].map((subject) => new RestSampler({ ...subject, seed }));
  const payOf = ({ share, model }: Subject, side: number, round: number): number =>
    share && (share * samplers[side]!.play(round)) / model.tables.unitsPerBet;
  const sample = new Sample({ ...GOAL, onProgress });
  for (let block = 0; !sample.isDone; block++) {
    sample.add(playBlock(samplers, (round) => payOf(b, 1, round) - payOf(a, 0, round), block));
  }
  const { rounds, mean, margin } = sample;
  const value = rtpFrom(b, 0) - rtpFrom(a, 0) + mean;
  return {
    difference: { value, method: 'sampled', interval: [value - margin, value + margin] },
    isReal: Math.abs(value) > Math.max(margin, COMPUTED_WITHIN),
    pairs: rounds,
  };
}

export function compareReturns(
  games: readonly [a: GameFile, b: GameFile],
  { seed = 1, onProgress }: { seed?: number; onProgress?: OnProgress } = {},
): Result<Comparison, OddsProblem> {
  return attempt(() => {
    const [a, b] = [subjectOf(games[0]), subjectOf(games[1])];
    const before = computedRtp(a);
    const after = before === undefined ? undefined : computedRtp(b);
    if (after === undefined) return samplePairs(a, b, seed, onProgress);
    const value = after - before!;
    return { difference: { value, method: 'computed' }, isReal: Math.abs(value) > COMPUTED_WITHIN };
  });
}
