import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Value extends string> {
  label: string;
  options: readonly (readonly [value: Value, text: string])[];
  value: Value;
  onChange(value: Value): void;
  /** Shown before the menu. */
  children?: ComponentChildren;
}

/** One of many options. */
export function Select<Value extends string>({ label, options, value, onChange, children }: Props<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="select">
      <label for={id}>{label}</label>
      {children}
      <select
        id={id}
        class="text-input"
        onChange={({ currentTarget }) => onChange(currentTarget.value as Value)}
        value={value}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
