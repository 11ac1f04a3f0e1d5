import { xor } from 'es-toolkit/array';
import type { JSX } from 'preact';
import { WORKING } from '../../src/explain/messages.ts';
import { useLang } from './hooks/figure-context.ts';

interface Props {
  label: string;
  reels: readonly number[];
  ticked: readonly number[];
  onChange(ticked: number[]): void;
}

/** Some of a game's reels. */
export function ReelTicks({ label, reels, ticked, onChange }: Props): JSX.Element {
  const say = WORKING[useLang()];
  return (
    <div class="field" role="group" aria-label={label}>
      <span>{label}</span>
      <div class="options">
        {reels.map((reel) => (
          <label key={reel} class="option">
            <input
              type="checkbox"
              aria-label={say.reel(reel)}
              checked={ticked.includes(reel)}
              onChange={() => onChange(xor(ticked, [reel]).sort((a, b) => a - b))}
            />
            {reel}
          </label>
        ))}
      </div>
    </div>
  );
}
