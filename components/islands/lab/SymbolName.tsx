import type { JSX } from 'preact';
import { Glyph } from '../../widgets/Glyph.tsx';
import type { Look } from '../../widgets/looks.ts';

export function SymbolName({ look }: { look: Look }): JSX.Element {
  return (
    <span class="lab-symbol">
      <Glyph look={look} />
      <span>{look.name}</span>
    </span>
  );
}
