import type { JSX } from 'preact';
import { WIDGETS } from '../../src/figures/widget-messages.ts';
import { formatWhole } from '../../src/i18n/numbers.ts';
import { Pager } from './Pager.tsx';
import { useLang } from './hooks/figure-context.ts';
import type { WayWalk } from './hooks/use-way-walk.ts';

/** Steps through the ways drawn on the grid. */
export function WayStepper({ walk: { ways, index, rows, step } }: { walk: WayWalk }): JSX.Element | null {
  const lang = useLang();
  const say = WIDGETS[lang];
  if (ways < 2) return null;
  return (
    <Pager previous={say.previousWay} next={say.nextWay} onStep={step}>
      {say.wayOf(formatWhole(index + 1, lang), formatWhole(ways, lang))}{' '}
      <span class="note">{say.rows(rows.join(', '))}</span>
    </Pager>
  );
}
