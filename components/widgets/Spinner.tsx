import type { JSX } from 'preact';
import { WIDGETS } from '../../src/figures/widget-messages.ts';
import { readTypedWhole } from '../../src/i18n/numbers.ts';
import { useLang } from './hooks/figure-context.ts';
import { type Commit, useDraft } from './hooks/use-draft.ts';
import './spinner.css';

export interface WholeNumber {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: Commit<number>;
}

interface Props extends WholeNumber {
  /** The parent shows the error, since a spinner can be too narrow for it. */
  errorId: string;
  onError(error?: string): void;
  inputId?: string;
}

/** − n +. The buttons are for pointers; the keyboard has the arrow keys, so a spinner is one tab stop. */
export function Spinner({ label, value, min, max, onChange, errorId, onError, inputId }: Props): JSX.Element {
  const lang = useLang();
  const say = WIDGETS[lang];
  const { error, discard, inputProps } = useDraft(
    String(value),
    (text) => readTypedWhole(text, lang, min, max),
    onChange,
    onError,
  );

  function step(by: number): void {
    discard();
    if (value + by >= min && value + by <= max) onChange(value + by);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    step(event.key === 'ArrowUp' ? 1 : -1);
  }

  return (
    <div class="spinner">
      <button
        type="button"
        tabIndex={-1}
        aria-label={say.fewer(label)}
        disabled={value <= min}
        onClick={() => step(-1)}
      >
        −
      </button>
      <input
        {...inputProps}
        id={inputId}
        role="spinbutton"
        inputMode="numeric"
        aria-label={label}
        aria-valuemin={min}
        aria-valuemax={max}
        aria-valuenow={value}
        aria-describedby={error && errorId}
        onKeyDown={onKeyDown}
      />
      <button type="button" tabIndex={-1} aria-label={say.more(label)} disabled={value >= max} onClick={() => step(1)}>
        +
      </button>
    </div>
  );
}
