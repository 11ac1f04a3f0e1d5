import type { Calculator } from '../../src/figures/calculator.ts';
import { type Edits, toEdits } from '../../src/figures/fields.ts';
import type { Quantity } from '../../src/i18n/quantity.ts';

/** Figure name → the number that a reader should see, as published or worked by hand, never taken from the evaluator. */
export type Expected = Record<string, number>;

interface Scenario<State> {
  /** What differs from the example's start. */
  state: Partial<State>;
  expect: Expected;
}

export interface LoadableScenario {
  edits: Edits;
  expect: Expected;
  figures(): Record<string, Quantity>;
}

/** One figure on a page, and the scenarios that its prose loads into it. */
export interface Example {
  start: unknown;
  figures(): Record<string, Quantity>;
  scenarios: Record<string, LoadableScenario>;
}

/** Links hold only what differs from `changes`, so a released example keeps its start for good. */
export function defineExample<State, View>(
  calculator: Calculator<State, View>,
  changes: Partial<NoInfer<State>>,
  scenarios: Record<string, Scenario<NoInfer<State>>> = {},
): Example {
  const start = { ...calculator.defaults, ...changes };
  const figuresAt = (state: State) => (): Record<string, Quantity> => calculator.figures(calculator.compute(state));
  const load = ({ state, expect }: Scenario<State>): LoadableScenario => ({
    edits: toEdits(calculator.fields, start, { ...start, ...state }),
    expect,
    figures: figuresAt({ ...start, ...state }),
  });
  return {
    start,
    figures: figuresAt(start),
    scenarios: Object.fromEntries(Object.entries(scenarios).map(([name, scenario]) => [name, load(scenario)])),
  };
}
