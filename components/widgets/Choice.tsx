import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Value> {
  label: string;
  options: readonly (readonly [value: Value, content: ComponentChildren])[];
  value: Value;
  onChange(value: Value): void;
}

/** One of a few options, all in view. */
export function Choice<Value>({ label, options, value, onChange }: Props<Value>): JSX.Element {
  const group = useId();
  return (
    <div class="field" role="radiogroup" aria-labelledby={group}>
      <span id={group}>{label}</span>
      <div class="options">
        {options.map(([option, content]) => (
          <label key={String(option)} class="option">
            <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
            {content}
          </label>
        ))}
      </div>
    </div>
  );
}
