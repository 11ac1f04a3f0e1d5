import type { Kind } from './question.ts';
import { type Mistake, type Verdict, isMistake } from './solution.ts';

/** One thing to look at again: a named mistake, or a kind of exercise that went wrong for no known reason. */
export interface Finding {
  cause: Mistake | Kind;
  /** From 1. */
  questions: number[];
}

/** The most frequent first. */
export function diagnose(results: readonly { kind: Kind; verdict: Verdict }[]): Finding[] {
  const found = new Map<Finding['cause'], number[]>();
  results.forEach(({ kind, verdict }, index) => {
    const cause = isMistake(verdict) ? verdict : kind;
    if (verdict !== 'right') found.set(cause, [...(found.get(cause) ?? []), index + 1]);
  });
  return [...found]
    .map(([cause, questions]) => ({ cause, questions }))
    .sort((a, b) => b.questions.length - a.questions.length);
}
