import type { JSX } from 'preact';
import { Glyph } from '../../../widgets/Glyph.tsx';
import { useLab } from '../lab-context.ts';

/** The heading of a symbol's row. */
export function SymbolHeading({ id }: { id: string }): JSX.Element {
  const look = useLab().looks(id);
  return (
    <th scope="row">
      <span class="odds-symbol">
        <Glyph look={look} />
        <span>{look.name}</span>
      </span>
    </th>
  );
}
