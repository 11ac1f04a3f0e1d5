import type { JSX } from 'preact';
import type { Rung } from '../../../src/engine/gamble.ts';
import { quantity } from '../../../src/explain/quantity.ts';
import { RA } from '../../../src/i18n/book-of-ra.ts';
import { useLang } from '../../hooks/figure-context.ts';
import { Table } from '../../widgets/Table.tsx';
import { Value } from '../../widgets/Value.tsx';

/** A gamble's rungs, the highest on top. */
export function Ladder({ rungs }: { rungs: readonly Rung[] }): JSX.Element {
  const say = RA[useLang()];
  return (
    <Table caption={say.ladder} headings={[say.right, say.amount, say.reach, say.expected]}>
      {rungs.toReversed().map(({ round, amount, chance, expected }) => (
        <tr key={round}>
          <th scope="row">{round}</th>
          <td>
            <Value of={quantity('money', amount)} />
          </td>
          <td>
            <Value of={quantity('percent', chance)} />
            <span class="bar" style={{ '--share': chance.valueOf() }} />
          </td>
          <td>
            <Value of={quantity('money', expected)} />
          </td>
        </tr>
      ))}
    </Table>
  );
}
