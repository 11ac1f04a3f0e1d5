import type { Problem } from '../../../src/engine/problem.ts';
import type { Fields, Range } from '../../../src/figures/fields.ts';

type KeyOf<State, Value> = { [Key in keyof State]: State[Key] extends Value ? Key : never }[keyof State];

interface Bound<Value> {
  value: Value;
  onChange(value: Value): Problem | undefined;
}

export interface BoundRow extends Range {
  values: number[];
  /** `place` is from 1. */
  onChange(place: number, value: number): Problem | undefined;
}

/** The props that tie a control to one field of a calculator. Its limits are those of the field's link form. */
export interface Bindings<State> {
  /** For an `AmountField`. */
  bindAmount(name: KeyOf<State, string>): Bound<string>;
  /** For a `Stepper`. */
  bindWhole(name: KeyOf<State, number>): Bound<number> & Range;
  /** For `ReelSteppers`. */
  bindRow(name: KeyOf<State, number[]>): BoundRow;
}

export function bindingsOf<State>(
  fields: Fields<State>,
  state: State,
  tryUpdate: (patch: Partial<State>) => Problem | undefined,
): Bindings<State> {
  const bind = <Value>(name: keyof State): Bound<Value> => ({
    value: state[name] as Value,
    onChange: (value) => tryUpdate({ [name]: value } as Partial<State>),
  });
  return {
    bindAmount: bind,
    bindWhole: (name) => ({ ...bind<number>(name), ...fields[name].range! }),
    bindRow(name) {
      const { value: values, onChange } = bind<number[]>(name);
      return { values, ...fields[name].range!, onChange: (place, value) => onChange(values.with(place - 1, value)) };
    },
  };
}
