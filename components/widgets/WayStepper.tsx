import type { JSX } from 'preact';
import { formatWhole } from '../../src/i18n/numbers.ts';
import { WIDGETS } from '../../src/i18n/widgets.ts';
import { useLang } from '../hooks/figure-context.ts';
import type { WayWalk } from '../hooks/use-way-walk.ts';

/** Steps through the ways drawn on the grid. */
export function WayStepper({ walk: { ways, index, rows, step } }: { walk: WayWalk }): JSX.Element | null {
  const lang = useLang();
  const say = WIDGETS[lang];
  if (ways < 2) return null;
  return (
    <div class="way-stepper">
      <button type="button" class="button" aria-label={say.previousWay} onClick={() => step(-1)}>
        ‹
      </button>
      <button type="button" class="button" aria-label={say.nextWay} onClick={() => step(1)}>
        ›
      </button>
      <p aria-live="polite">
        {say.wayOf(formatWhole(index + 1, lang), formatWhole(ways, lang))}{' '}
        <span class="note">{say.rows(rows.join(', '))}</span>
      </p>
    </div>
  );
}
