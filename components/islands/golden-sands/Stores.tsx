import type { JSX } from 'preact';
import { SANDS } from '../../../src/i18n/golden-sands.ts';
import { useLang, useVeiled } from '../../hooks/figure-context.ts';
import './columns.css';

/** Each column's store, under its reel. The caller gives it to screen readers in words. */
export function Stores({ stored }: { stored: readonly number[] }): JSX.Element | null {
  const say = SANDS[useLang()];
  if (useVeiled()) return null;
  return (
    <div class="by-reel stores" style={{ '--reels': stored.length }} aria-hidden="true">
      {stored.map((copies, reel) => (
        <span key={reel} class="column-store" data-filled={copies > 0}>
          {say.inStore(copies)}
        </span>
      ))}
    </div>
  );
}
