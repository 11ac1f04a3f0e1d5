import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type WildsView, readingFigures, trials } from '../../../src/calculators/wilds.ts';
import { quantity } from '../../../src/explain/quantity.ts';
import { WIDGETS } from '../../../src/i18n/widgets.ts';
import { WILDS } from '../../../src/i18n/wilds.ts';
import { WORKING } from '../../../src/i18n/working.ts';
import { useLang } from '../../hooks/figure-context.ts';
import { Table } from '../../widgets/Table.tsx';
import { Value } from '../../widgets/Value.tsx';

/** What one more wild would do on each reel. */
export function Trials({ view }: { view: WildsView }): JSX.Element {
  const lang = useLang();
  const say = { ...WIDGETS[lang], ...WILDS[lang] };
  const rows = useMemo(() => trials(view), [view]);
  return (
    <Table caption={say.trials} headings={[say.reel, say.counts, say.ways, say.change, say.pay]}>
      {rows.map(({ reel, reading, growth }) => (
        <tr key={reel}>
          <th scope="row">{WORKING[lang].reel(reel)}</th>
          {reading ? (
            <>
              <td>
                {reading.run.counts.map((count, index) => (index + 1 === reel ? <mark> {count}</mark> : ` ${count}`))}
              </td>
              <td>
                <Value of={readingFigures(reading).ways!} name={`reel${reel}.ways`} bare />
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
                <Value of={readingFigures(reading).pay!} />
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
