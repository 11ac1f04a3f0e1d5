import type { ComponentChildren, JSX } from 'preact';
import { ASSUMPTIONS } from '../../src/explainers/assumptions/messages.ts';
import { Standing } from '../widgets/Standing.tsx';
import { Switch } from '../widgets/Switch.tsx';
import { useLang } from '../widgets/hooks/figure-context.ts';

type SwitchKey = keyof (typeof ASSUMPTIONS)['en']['switches'];

interface Props<Key extends SwitchKey> {
  switches: readonly Key[];
  live: { state: Record<Key, boolean>; update(patch: Partial<Record<SwitchKey, boolean>>): void };
  /** Controls for the rules that are more than a switch. */
  children?: ComponentChildren;
}

/** A figure's drawer of the rules that the reader may change. */
export function Assumptions<Key extends SwitchKey>({ switches, live, children }: Props<Key>): JSX.Element {
  const say = ASSUMPTIONS[useLang()];
  return (
    <details class="drawer">
      <summary>{say.title}</summary>
      <div class="stack">
        <Standing kind="assumed">{say.chosen}</Standing>
        {switches.map((key) => (
          <Switch
            key={key}
            label={say.switches[key]}
            checked={live.state[key]}
            onChange={(on) => live.update({ [key]: on })}
          />
        ))}
        {children}
      </div>
    </details>
  );
}
