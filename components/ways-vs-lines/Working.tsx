import type { JSX } from 'preact';
import type { Equation } from '../../src/explain/formula.ts';
import type { Comparison } from '../../src/explainers/ways-vs-lines/comparison.ts';
import { waysEquation } from '../../src/rules/ways/working.ts';
import { Formulas } from '../widgets/Formula.tsx';

/** The product behind each symbol's ways. */
export function explainWays({ ways }: Comparison): Equation[] {
  return ways.wins
    .filter((win) => win.kind === 'ways')
    .map((win) =>
      waysEquation(
        win.rows.slice(0, win.length).map((rows) => rows.length),
        win.ways,
      ),
    );
}

export function Working({ steps }: { steps: readonly Equation[] }): JSX.Element {
  return (
    <div class="working">
      <Formulas of={steps} />
    </div>
  );
}
