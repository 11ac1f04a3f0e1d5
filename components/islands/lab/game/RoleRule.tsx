import type { JSX } from 'preact';
import { editSymbol } from '../../../../src/lab/symbol-edits.ts';
import { useLab } from '../lab-context.ts';
import { Rule } from './Rule.tsx';

/** Gives the symbol at this position a role, or takes it away. */
export function RoleRule({ at, name }: { at: number; name: 'wild' | 'scatter' }): JSX.Element {
  const { game, edit } = useLab();
  function setRole(isOn: boolean): void {
    const change = editSymbol(at, (old) => ({ [name]: isOn ? (old[name] ?? {}) : undefined }));
    edit(change, { field: `${name} ${at}` });
  }
  return <Rule name={name} value={game.symbols[at]![name] !== undefined} onChange={setRole} />;
}
