import type { JSX } from 'preact';
import type { Equation } from '../../../src/explain/formula.ts';
import { Formula } from '../../widgets/Formula.tsx';

export function Working({ steps }: { steps: readonly Equation[] }): JSX.Element {
  return (
    <div class="working">
      {steps.map((equation, step) => (
        <Formula key={step} of={equation} />
      ))}
    </div>
  );
}
