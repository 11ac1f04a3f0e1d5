import type { JSX } from 'preact';
import { ROUNDS } from '../../src/explainers/odds/round-messages.ts';
import { MOST_AWARDED } from '../../src/explainers/odds/same-return.ts';
import { Stepper } from '../widgets/Stepper.tsx';
import type { Live } from '../widgets/hooks/use-calculator.ts';

/** The one setting that makes the game with pearls calmer or wilder. */
export function AwardStepper({ live }: { live: Live<{ spins: number }, unknown> }): JSX.Element {
  return (
    <Stepper
      label={ROUNDS[live.lang].awards}
      value={live.state.spins}
      min={1}
      max={MOST_AWARDED}
      onChange={(spins) => live.tryUpdate({ spins })}
    />
  );
}
