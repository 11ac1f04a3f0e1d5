import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Commit } from '../hooks/use-draft.ts';
import { Spinner } from './Spinner.tsx';

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: Commit<number>;
}

/** A labelled whole number. */
export function Stepper(props: Props): JSX.Element {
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
