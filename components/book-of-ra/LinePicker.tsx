import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { WIDGETS } from '../../src/figures/widget-messages.ts';
import { formatQuantity } from '../../src/i18n/numbers.ts';
import { quantity } from '../../src/i18n/quantity.ts';
import { useLang } from '../widgets/hooks/figure-context.ts';
import './line-picker.css';

interface Props {
  lines: readonly (readonly number[])[];
  active: number;
  onChange(active: number): void;
  onPoint(line?: number): void;
}

/** Every line in miniature. Choosing one turns it on with all those before it. */
export function LinePicker({ lines, active, onChange, onPoint }: Props): JSX.Element {
  const lang = useLang();
  const group = useId();
  return (
    <div class="field" role="radiogroup" aria-labelledby={group}>
      <span id={group}>{WIDGETS[lang].activeLines}</span>
      <div class="line-picker" onPointerLeave={() => onPoint()}>
        {lines.map((rows, index) => (
          <label key={index} class="option" data-active={index < active} onPointerEnter={() => onPoint(index + 1)}>
            <input
              type="radio"
              name={group}
              aria-label={formatQuantity(quantity('lines', index + 1), lang)}
              checked={index + 1 === active}
              onChange={() => onChange(index + 1)}
            />
            <svg viewBox="-0.4 0.5 4.8 3" aria-hidden="true">
              <polyline points={rows.map((row, reel) => `${reel},${row}`).join(' ')} />
            </svg>
            {index + 1}
          </label>
        ))}
      </div>
    </div>
  );
}
