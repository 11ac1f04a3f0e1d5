import type { JSX } from 'preact';
import { ROUNDS } from '../../src/explainers/odds/round-messages.ts';
import { Stepper } from '../widgets/Stepper.tsx';
import type { Live } from '../widgets/hooks/use-calculator.ts';

/** The one setting that makes the game with pearls calmer or wilder. */
export function AwardStepper({
  live,
}: {
  live: Pick<Live<{ spins: number }, unknown>, 'lang' | 'bindWhole'>;
}): JSX.Element {
  return <Stepper label={ROUNDS[live.lang].awards} {...live.bindWhole('spins')} />;
}
