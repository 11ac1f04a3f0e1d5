import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { WILDS } from '../../src/explainers/wilds/messages.ts';
import type { WildsState, WildsView } from '../../src/explainers/wilds/wilds.ts';
import { Standing } from '../widgets/Standing.tsx';
import { Switch } from '../widgets/Switch.tsx';
import type { Live } from '../widgets/hooks/use-calculator.ts';

export function WildRules({ live: { state, lang, update } }: { live: Live<WildsState, WildsView> }): JSX.Element {
  const say = WILDS[lang];
  const group = useId();
  const reels = state.screen.map((_, reel) => reel + 1);
  const isClosed = (reel: number): boolean => state.closedReels.includes(reel);
  const toggle = (toggled: number): void =>
    update({ closedReels: reels.filter((reel) => isClosed(reel) !== (reel === toggled)) });
  return (
    <details class="drawer" open>
      <summary>{say.rules}</summary>
      <div class="stack">
        <div class="field" role="group" aria-labelledby={group}>
          <span id={group}>{say.openReels}</span>
          <div class="options">
            {reels.map((reel) => (
              <label key={reel} class="option">
                <input type="checkbox" checked={!isClosed(reel)} onChange={() => toggle(reel)} />
                {reel}
              </label>
            ))}
          </div>
        </div>
        <Switch label={say.wildsAlone} checked={state.wildsAlone} onChange={(wildsAlone) => update({ wildsAlone })} />
        <Switch
          label={say.standsForAll}
          checked={state.standsForAll}
          onChange={(standsForAll) => update({ standsForAll })}
        />
        <Standing kind="assumed">{say.yours}</Standing>
      </div>
    </details>
  );
}
