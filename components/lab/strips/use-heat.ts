import { useMemo } from 'preact/hooks';
import type { GameFile } from '../../../src/engine/files.ts';
import type { Scope } from '../../../src/lab/odds/rows.ts';
import type { Study } from '../../../src/lab/odds/study.ts';
import { withoutFreeSpins } from '../../../src/lab/strip-edits.ts';
import type { StripSet } from '../../../src/odds/strips.ts';
import type { OddsProblem, Reason } from '../../../src/solver/reasons.ts';
import { reasonsIn } from '../odds/Obstacles.tsx';
import { useStudy } from '../odds/use-study.ts';

export interface Heat {
  study: Study;
  scope: Scope;
  isPending: boolean;
  /** By symbol and reel: what one more copy adds to the RTP, where that is known. */
  changes?: (number | undefined)[][];
  /** The size of the largest change, and never 0. */
  most: number;
  obstacles: (Reason | OddsProblem)[];
}

/** Where the whole RTP has no exact value, the paid spin's often has, and the map falls back on it. */
export function useHeat(game: GameFile, set: StripSet): Heat {
  const { returns } = useStudy(game)!.answers;
  const whole = !returns ? [] : returns.ok ? reasonsIn([returns.value.rtp]) : [returns.problem];
  const isPaidOnly = set === 'base' && whole.length > 0;
  const subject = useMemo(() => (isPaidOnly ? withoutFreeSpins(game) : game), [game, isPaidOnly]);
  const study = useStudy(subject, set)!;
  const answer = study.answers[set];
  const figures = answer?.ok ? answer.value.map(({ changes }) => changes) : undefined;
  const reasons = answer?.ok === false ? [answer.problem] : reasonsIn(figures?.flat() ?? []);
  const changes = figures?.map((row) => row.map(({ value }) => value ?? undefined));
  return {
    study,
    scope: isPaidOnly ? 'paid' : 'round',
    isPending: !answer && !study.hasFailed,
    changes,
    most: Math.max(0, ...(changes?.flat() ?? []).map((change) => Math.abs(change ?? 0))) || 1,
    obstacles: [...whole, ...reasons.filter(({ code }) => code !== 'not-on-this-reel')],
  };
}
