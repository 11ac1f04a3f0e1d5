import type { JSX } from 'preact';
import { waysFigureName } from '../../../src/calculators/win-figures.ts';
import type { Outcome } from '../../../src/engine/play.ts';
import { quantity } from '../../../src/explain/quantity.ts';
import { WIDGETS } from '../../../src/i18n/widgets.ts';
import { WILDS } from '../../../src/i18n/wilds.ts';
import { useLang } from '../../hooks/figure-context.ts';
import { Glyph } from '../../widgets/Glyph.tsx';
import { Table } from '../../widgets/Table.tsx';
import { Value } from '../../widgets/Value.tsx';
import type { Looks } from '../../widgets/looks.ts';

/** Each symbol is counted on its own, and the pays add. */
export function AllWins({ outcome, looks }: { outcome: Outcome; looks: Looks }): JSX.Element {
  const lang = useLang();
  const say = { ...WIDGETS[lang], ...WILDS[lang] };
  const wins = outcome.spins[0]!.wins.filter((win) => win.kind === 'ways');
  return (
    <Table caption={say.allWins} headings={[say.symbol, say.run, say.ways, say.pay]}>
      {wins.map((win) => (
        <tr key={win.symbol}>
          <th scope="row">
            <Glyph look={looks(win.symbol)} /> {looks(win.symbol).name}
          </th>
          <td>{win.length}</td>
          <td>
            <Value of={quantity('ways', win.ways)} name={waysFigureName(win)} bare />
          </td>
          <td>
            <Value of={quantity('bets', win.pay)} />
          </td>
        </tr>
      ))}
      <tr>
        <th scope="row" colSpan={3}>
          {say.total}
        </th>
        <td>
          <strong>
            <Value of={quantity('bets', outcome.pay)} name="total" />
          </strong>
        </td>
      </tr>
    </Table>
  );
}
