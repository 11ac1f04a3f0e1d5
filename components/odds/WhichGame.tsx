import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { attempt } from '../../src/engine/problem.ts';
import { CYCLE } from '../../src/explainers/odds/messages.ts';
import { type RetriggersState, retriggers } from '../../src/explainers/odds/retriggers.ts';
import type { SamplingState, SamplingView } from '../../src/explainers/odds/sampling.ts';
import { onEdits, readEdits } from '../../src/figures/address-bar.ts';
import { applyEdits, toEdits } from '../../src/figures/fields.ts';
import type { Live } from '../widgets/hooks/use-calculator.ts';

const { fields, defaults } = retriggers;

export function isSameGame(one: RetriggersState, other = defaults): boolean {
  return Object.keys(toEdits(fields, one, other)).length === 0;
}

/** The game that the figure `id` shows now, unless its link is damaged. */
function useGameOf(id: string): RetriggersState | undefined {
  const [game, setGame] = useState<RetriggersState>();
  useLayoutEffect(() => {
    function read(): void {
      const result = attempt(() => applyEdits(fields, defaults, readEdits(id)));
      setGame(result.ok ? result.value : undefined);
    }
    read();
    return onEdits((edited) => edited === id && read());
  }, []);
  return game;
}

/** Says which version of the game with pearls is simulated, and offers the one in the figure `follows`. */
export function WhichGame({
  live,
  follows,
}: {
  live: Live<SamplingState, SamplingView>;
  follows: string;
}): JSX.Element {
  const say = CYCLE[live.lang];
  const above = useGameOf(follows);
  const [endless, setEndless] = useState<RetriggersState>();
  const isOffered = above && !isSameGame(above) && !isSameGame(above, live.state);
  return (
    <div class="row">
      <p class="note" role="status">
        {isSameGame(live.state) ? say.playsFirst : say.playsYours} {endless && endless === above && say.endlessGame}
      </p>
      {isOffered && (
        <button type="button" class="button" onClick={() => live.tryUpdate(above) && setEndless(above)}>
          {say.playEdited}
        </button>
      )}
    </div>
  );
}
