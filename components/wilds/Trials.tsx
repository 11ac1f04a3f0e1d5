import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { WORKING } from '../../src/explain/messages.ts';
import { WILDS } from '../../src/explainers/wilds/messages.ts';
import { type WildsView, screenFigures, trials } from '../../src/explainers/wilds/wilds.ts';
import { WIDGETS } from '../../src/figures/widget-messages.ts';
import { quantity } from '../../src/i18n/quantity.ts';
import { Table } from '../widgets/Table.tsx';
import { Value } from '../widgets/Value.tsx';
import { useLang } from '../widgets/hooks/figure-context.ts';

/** What one more wild would do on each reel. */
export function Trials({ view }: { view: WildsView }): JSX.Element {
  const lang = useLang();
  const say = { ...WIDGETS[lang], ...WILDS[lang] };
  const rows = useMemo(() => trials(view), [view]);
  return (
    <Table caption={say.trials} headings={[say.reel, say.counts, say.ways, say.change, say.pay]}>
      {rows.map(({ reel, scored, growth }) => (
        <tr key={reel}>
          <th scope="row">{WORKING[lang].reel(reel)}</th>
          {scored ? (
            <>
              <td>
                {scored.run.counts.map((count, index) => (index + 1 === reel ? <mark> {count}</mark> : ` ${count}`))}
              </td>
              <td>
                <Value of={screenFigures(scored).ways!} name={`reel${reel}.ways`} bare />
              </td>
              <td>
                {growth ? (
                  <>
                    +<Value of={quantity('percent', growth)} name={`reel${reel}.growth`} />
                  </>
                ) : (
                  '–'
                )}
              </td>
              <td>
                <Value of={screenFigures(scored).pay!} />
              </td>
            </>
          ) : (
            <td colSpan={4} class="note">
              {say.noRoom}
            </td>
          )}
        </tr>
      ))}
    </Table>
  );
}
