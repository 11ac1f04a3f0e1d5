import type { JSX } from 'preact';
import type { Win } from '../../src/engine/wins.ts';
import { SANDS } from '../../src/explainers/golden-sands/messages.ts';
import { useLang, useVeiled } from '../widgets/hooks/figure-context.ts';
import './columns.css';

interface Props {
  /** As the spin found them. */
  stored: readonly number[];
  /** What they made of the columns that expanded. */
  wins?: readonly Win[];
}

/** Each column's store, under its reel. The caller gives it to screen readers in words. */
export function Stores({ stored, wins }: Props): JSX.Element | null {
  const say = SANDS[useLang()];
  if (useVeiled()) return null;
  const expansion = wins?.find((win) => win.kind === 'expansion');
  return (
    <div class="by-reel stores" style={{ '--reels': stored.length }} aria-hidden="true">
      {stored.map((copies, reel) => {
        const height = expansion?.heights?.[expansion.reels.indexOf(reel + 1)];
        return (
          <span key={reel} class="column-store" data-copies={copies}>
            {say.inStore(copies)} {wins && <small class="full-size">{height ? say.high(height) : '\u00a0'}</small>}
          </span>
        );
      })}
    </div>
  );
}
