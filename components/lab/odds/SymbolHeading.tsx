import type { JSX } from 'preact';
import { SymbolName } from '../SymbolName.tsx';
import { useLab } from '../lab-context.ts';

/** The heading of a symbol's row. */
export function SymbolHeading({ id }: { id: string }): JSX.Element {
  return (
    <th scope="row" class="odds-symbol">
      <SymbolName appearance={useLab().appearanceOf(id)} />
    </th>
  );
}
