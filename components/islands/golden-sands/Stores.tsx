import type { JSX } from 'preact';
import { SANDS } from '../../../src/i18n/golden-sands.ts';
import { useLang } from '../../hooks/figure-context.ts';
import './columns.css';

/** Each column's store after the spin on show, under its reel. Screen readers have the ledger. */
export function Stores({ stored }: { stored: readonly number[] }): JSX.Element {
  const say = SANDS[useLang()];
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
