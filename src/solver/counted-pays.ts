import type { Budget } from './budget.ts';
import { type Counter, type CountingRule, buildCounter } from './counter.ts';
import type { Reel } from './reels.ts';
import type { CountedPay } from './rule.ts';

/** What the counts of a screen give in all. */
export interface Award {
  units: bigint;
  spins: number;
  /** For each counted pay. Past the last one that changes anything, a count stands for the higher ones. */
  counts: readonly number[];
}

function lastChange({ pays, spins }: CountedPay): number {
  return Math.max(
    0,
    pays.findLastIndex((pay, count) => count > 0 && (pay !== pays[count - 1] || spins[count] !== spins[count - 1])),
  );
}

export function countAwards(reels: readonly Reel[], counted: readonly CountedPay[], budget: Budget): Counter<Award> {
  const ceilings = counted.map(lastChange);
  const rule: CountingRule = {
    start: counted.map(() => 0),
    see: ({ windows }, window) => counted.map(({ countIn }) => countIn(windows, window)),
    add: (counts, seen) => counts.map((count, at) => Math.min(ceilings[at]!, count + seen[at]!)),
    key: (counts) => String.fromCharCode(...counts),
  };
  const counter = buildCounter(reels, rule, budget);
  const values = counter.values.map((counts) => ({
    units: counted.reduce((total, { pays }, at) => total + BigInt(pays[counts[at]!]!), 0n),
    spins: counted.reduce((total, { spins }, at) => total + spins[counts[at]!]!, 0),
    counts,
  }));
  return { ...counter, values };
}
