import type { JSX } from 'preact';
import type { Outcome } from '../../src/engine/play.ts';
import { WILDS } from '../../src/explainers/wilds/messages.ts';
import { WIDGETS } from '../../src/figures/widget-messages.ts';
import { waysFigureName } from '../../src/figures/win-figures.ts';
import { quantity } from '../../src/i18n/quantity.ts';
import { Glyph } from '../widgets/Glyph.tsx';
import { Table } from '../widgets/Table.tsx';
import { Value } from '../widgets/Value.tsx';
import type { AppearanceOf } from '../widgets/appearance.ts';
import { useLang } from '../widgets/hooks/figure-context.ts';

/** Each symbol is counted on its own, and the pays add. */
export function AllWins({ outcome, appearanceOf }: { outcome: Outcome; appearanceOf: AppearanceOf }): JSX.Element {
  const lang = useLang();
  const say = { ...WIDGETS[lang], ...WILDS[lang] };
  const wins = outcome.spins[0]!.wins.filter((win) => win.kind === 'ways');
  return (
    <Table caption={say.allWins} headings={[say.symbol, say.run, say.ways, say.pay]}>
      {wins.map((win) => (
        <tr key={win.symbol}>
          <th scope="row">
            <Glyph appearance={appearanceOf(win.symbol)} /> {appearanceOf(win.symbol).name}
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
