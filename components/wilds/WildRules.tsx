import { difference } from 'es-toolkit/array';
import type { JSX } from 'preact';
import { WILDS } from '../../src/explainers/wilds/messages.ts';
import type { WildsState, WildsView } from '../../src/explainers/wilds/wilds.ts';
import { ReelTicks } from '../widgets/ReelTicks.tsx';
import { Standing } from '../widgets/Standing.tsx';
import { Switch } from '../widgets/Switch.tsx';
import type { Live } from '../widgets/hooks/use-calculator.ts';

export function WildRules({ live: { state, lang, update } }: { live: Live<WildsState, WildsView> }): JSX.Element {
  const say = WILDS[lang];
  const reels = state.screen.map((_, reel) => reel + 1);
  return (
    <details class="drawer" open>
      <summary>{say.rules}</summary>
      <div class="stack">
        <ReelTicks
          label={say.openReels}
          reels={reels}
          ticked={difference(reels, state.closedReels)}
          onChange={(open) => update({ closedReels: difference(reels, open) })}
        />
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
