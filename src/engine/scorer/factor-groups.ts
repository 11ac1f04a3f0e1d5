import type { FactorRule } from '../files.ts';
import { listBits } from './bits.ts';
import { type Shown, type Windows, factorAt, matchedRows, realRows } from './windows.ts';

/** The paying ways that share one factor. */
export interface FactorGroup {
  factor: number;
  ways: number;
}

/** Many different factors make more groups than anyone could read. */
const MOST_GROUPS = 200;

function combine(rule: FactorRule, a: number, b: number): number {
  if (rule === 'product' || a === 1 || b === 1) return a * b;
  return rule === 'sum' ? a + b : Math.max(a, b);
}

/** A run's paying ways by factor, ascending; undefined when there are too many groups to show. */
export function groupByFactor(
  windows: Windows,
  shown: Shown,
  symbol: number,
  length: number,
): FactorGroup[] | undefined {
  const { rules, ordinary } = windows.tables;
  let groups = new Map([[1, { all: 1, wildsOnly: 1 }]]);
  for (const window of shown.subarray(0, length)) {
    const next: typeof groups = new Map();
    const real = listBits(realRows(windows, window, symbol));
    for (const row of listBits(matchedRows(windows, window, symbol))) {
      const cellFactor = ordinary[symbol] ? factorAt(windows, window, row - 1) : 1;
      for (const [factorSoFar, { all, wildsOnly }] of groups) {
        const factor = combine(rules.wildFactors, factorSoFar, cellFactor);
        const group = next.get(factor) ?? { all: 0, wildsOnly: 0 };
        next.set(factor, { all: group.all + all, wildsOnly: group.wildsOnly + (real.includes(row) ? 0 : wildsOnly) });
      }
    }
    if (next.size > MOST_GROUPS) return undefined;
    groups = next;
  }
  return [...groups]
    .map(([factor, { all, wildsOnly }]) => ({ factor, ways: rules.wildsAlone ? all : all - wildsOnly }))
    .filter(({ ways }) => ways > 0)
    .sort((a, b) => a.factor - b.factor);
}
