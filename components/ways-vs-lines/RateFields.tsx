import type { JSX } from 'preact';
import { LESSON } from '../../src/explainers/ways-vs-lines/messages.ts';
import { AmountField } from '../widgets/AmountField.tsx';
import { Stepper } from '../widgets/Stepper.tsx';
import type { Bindings } from '../widgets/hooks/bindings.ts';
import { useLang } from '../widgets/hooks/figure-context.ts';

type Rates = Bindings<{ wayRate: string; lineRate: string; activeLines: number }>;

/** What three fish pay in each game, and on how many lines. */
export function RateFields({ live }: { live: Rates }): JSX.Element {
  const say = LESSON[useLang()];
  return (
    <>
      <AmountField label={say.wayRate} {...live.bindAmount('wayRate')} />
      <AmountField label={say.lineRate} {...live.bindAmount('lineRate')} />
      <Stepper label={say.activeLines} {...live.bindWhole('activeLines')} />
    </>
  );
}
