import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Spinner, type WholeNumber } from './Spinner.tsx';

/** A labelled whole number. */
export function Stepper(props: WholeNumber): JSX.Element {
  const id = useId();
  const [error, setError] = useState<string>();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <Spinner {...props} inputId={id} errorId={`${id}-error`} onError={setError} />
      <p class="error" id={`${id}-error`} role="alert">
        {error}
      </p>
    </div>
  );
}
