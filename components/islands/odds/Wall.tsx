import type { JSX } from 'preact';
import type { PlayedScreen } from '../../../src/calculators/cycle.ts';
import { quantity } from '../../../src/explain/quantity.ts';
import { CYCLE } from '../../../src/i18n/cycle.ts';
import { formatFigure, formatQuantity } from '../../../src/i18n/numbers.ts';
import { useLang } from '../../hooks/figure-context.ts';
import { Glyph } from '../../widgets/Glyph.tsx';
import type { Looks } from '../../widgets/looks.ts';

/** The whole cycle at a glance: one small screen for each choice of stops. */
export function Wall({ screens, looks }: { screens: PlayedScreen[]; looks: Looks }): JSX.Element {
  const lang = useLang();
  const say = CYCLE[lang];
  return (
    <div class="wall" role="group" aria-label={say.everyScreen}>
      {screens.map(({ stops, screen, outcome }) => {
        const pay = quantity('bets', outcome.pay);
        const label = `${say.stops(stops.join(', '))}, ${formatQuantity(pay, lang)}`;
        const pays = outcome.pay.gt(0);
        return (
          <span key={String(stops)} class="mini" role="img" aria-label={label} title={label} data-lit={pays}>
            {screen.flat().map((id, cell) => (
              <Glyph key={cell} look={looks(id)} />
            ))}
            {pays && <b>{formatFigure(pay, lang)}</b>}
          </span>
        );
      })}
    </div>
  );
}
