import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Outcome } from '../../src/engine/play.ts';
import type { Case } from '../../src/rulebook/cases.ts';
import type { Spotlight } from '../widgets/hooks/use-spotlight.ts';
import type { Steps } from '../widgets/hooks/use-steps.ts';

/** The working on show. */
export interface ShownSpin {
  /** Missing when the round has no exact result. */
  outcome?: Outcome;
  steps: Steps;
  /** Among the wins of the step on show. */
  spotlight: Spotlight;
  /** Which outcome it is, when an unknown rule gives several. */
  rule: Case;
  setRule(rule: Case): void;
}

export const SpinContext = createContext<ShownSpin | undefined>(undefined);

export function useShownSpin(): ShownSpin {
  return useContext(SpinContext)!;
}
