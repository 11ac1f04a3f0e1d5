import type { JSX } from 'preact';
import type { Rung } from '../../src/engine/gamble.ts';
import { RA } from '../../src/explainers/book-of-ra/messages.ts';
import { quantity } from '../../src/i18n/quantity.ts';
import { Table } from '../widgets/Table.tsx';
import { Value } from '../widgets/Value.tsx';
import { useLang } from '../widgets/hooks/figure-context.ts';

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
