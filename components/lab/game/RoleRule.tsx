import type { JSX } from 'preact';
import { setRole } from '../../../src/lab/symbol-edits.ts';
import { useLab } from '../lab-context.ts';
import { Rule } from './Rule.tsx';

/** Gives the symbol at this position a role, or takes it away. */
export function RoleRule({ at, name }: { at: number; name: 'wild' | 'scatter' }): JSX.Element {
  const { game, edit } = useLab();
  return (
    <Rule
      name={name}
      value={game.symbols[at]![name] !== undefined}
      onChange={(isOn) => edit(setRole(at, name, isOn), { field: `${name} ${at}` })}
    />
  );
}
