import type { JSX } from 'preact';
import type { SymbolOdds } from '../../../src/calculators/cycle.ts';
import { CYCLE } from '../../../src/i18n/cycle.ts';
import { useLang } from '../../hooks/figure-context.ts';
import { Glyph } from '../../widgets/Glyph.tsx';
import type { Looks } from '../../widgets/looks.ts';

interface Props {
  windows: SymbolOdds['windows'];
  looks: Looks;
  pointedReel?: number;
}

/** Every window of every reel, marked where it holds the symbol being followed. */
export function Windows({ windows, looks, pointedReel }: Props): JSX.Element {
  const say = CYCLE[useLang()];
  return (
    <div class="windows">
      {windows.map((all, reel) => (
        <div key={reel} role="group" aria-label={say.windows(reel + 1)} data-pointed={reel + 1 === pointedReel}>
          <span class="note" aria-hidden="true">
            {say.windows(reel + 1)}
          </span>
          {all.map(({ cells, rows }, stop) => (
            <span key={stop} class="window">
              <span
                class="mini"
                role="img"
                aria-label={say.window(stop + 1, cells.map((id) => looks(id).name).join(', '))}
                data-lit={rows.length > 0}
              >
                {cells.map((id, row) => (
                  <Glyph key={row} look={looks(id)} />
                ))}
              </span>
              {rows.length}
            </span>
          ))}
        </div>
      ))}
      <p class="note">{say.countNote}</p>
    </div>
  );
}
