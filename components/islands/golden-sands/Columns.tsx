import type { JSX } from 'preact';
import { quantity } from '../../../src/explain/quantity.ts';
import { SANDS } from '../../../src/i18n/golden-sands.ts';
import { useLang } from '../../hooks/figure-context.ts';
import { Glyph } from '../../widgets/Glyph.tsx';
import { Value } from '../../widgets/Value.tsx';
import type { Look } from '../../widgets/looks.ts';
import './columns.css';

interface Props {
  heights: readonly number[];
  stored: readonly number[];
  baseHeight: number;
  growsTo: number;
  holding: readonly number[];
  look: Look;
  pointedReel?: number;
  onChange(holding: number[]): void;
}

/** Each column at the height that it would expand to, under the room that it has left. */
export function Columns({
  heights,
  stored,
  baseHeight,
  growsTo,
  holding,
  look,
  pointedReel,
  onChange,
}: Props): JSX.Element {
  const say = SANDS[useLang()];
  const reels = heights.map((_, reel) => reel + 1);
  return (
    <div class="by-reel" style={{ '--reels': reels.length }}>
      <p class="note">{say.columnsHint}</p>
      <div class="columns" role="group" aria-label={say.columns}>
        {reels.map((reel) => {
          const height = heights[reel - 1]!;
          const holds = holding.includes(reel);
          return (
            <button
              key={reel}
              type="button"
              aria-pressed={holds}
              data-pointed={reel === pointedReel ? '' : undefined}
              onClick={() => onChange(reels.filter((other) => holding.includes(other) !== (other === reel)))}
            >
              <span class="sr-only">
                {say.column(reel)} <Value of={quantity('number', height)} name={`height${reel}`} />,
              </span>
              <span class="column-store">{say.inStore(stored[reel - 1]!)}</span>
              {Array.from({ length: growsTo }, (_, level) => (
                <span
                  key={level}
                  class="column-cell"
                  data-part={level < baseHeight ? 'base' : level < height ? 'stored' : 'room'}
                >
                  {holds && level < height && <Glyph look={look} />}
                </span>
              ))}
            </button>
          );
        })}
      </div>
    </div>
  );
}
