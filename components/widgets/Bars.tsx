import type { ComponentChildren, JSX } from 'preact';
import type { Quantity } from '../../src/i18n/quantity.ts';
import { Value } from './Value.tsx';
import './bars.css';

export interface Bar {
  label: ComponentChildren;
  amount: Quantity;
}

interface Props {
  label: string;
  bars: readonly Bar[];
  /** Keeps one height whatever the number of bars, so that the control which adds one stays under the pointer. */
  isSteady?: boolean;
}

/** A few amounts drawn to one scale, for a figure that has no grid. */
export function Bars({ label, bars, isSteady }: Props): JSX.Element {
  const longest = Math.max(...bars.map(({ amount }) => amount.value.valueOf())) || 1;
  return (
    <div class="bars" data-steady={isSteady} style={{ '--bars': bars.length }}>
      <p>{label}</p>
      <dl>
        {bars.map(({ label, amount }, index) => (
          <div key={index}>
            <dt>{label}</dt>
            <dd>
              <i style={{ width: `${(100 * amount.value.valueOf()) / longest}%` }} />
            </dd>
            <dd>
              <Value of={amount} bare />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
