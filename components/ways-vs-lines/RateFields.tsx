import type { JSX } from 'preact';
import { LESSON } from '../../src/explainers/ways-vs-lines/messages.ts';
import { AmountField } from '../widgets/AmountField.tsx';
import { Stepper } from '../widgets/Stepper.tsx';
import { useLang } from '../widgets/hooks/figure-context.ts';
import type { Live } from '../widgets/hooks/use-calculator.ts';

interface Props {
  live: Pick<Live<{ wayRate: string; lineRate: string; activeLines: number }, unknown>, 'state' | 'tryUpdate'>;
  mostLines: number;
}

/** What three fish pay in each game, and on how many lines. */
export function RateFields({ live: { state, tryUpdate }, mostLines }: Props): JSX.Element {
  const say = LESSON[useLang()];
  return (
    <>
      <AmountField label={say.wayRate} value={state.wayRate} onChange={(wayRate) => tryUpdate({ wayRate })} />
      <AmountField label={say.lineRate} value={state.lineRate} onChange={(lineRate) => tryUpdate({ lineRate })} />
      <Stepper
        label={say.activeLines}
        value={state.activeLines}
        min={1}
        max={mostLines}
        onChange={(activeLines) => tryUpdate({ activeLines })}
      />
    </>
  );
}
