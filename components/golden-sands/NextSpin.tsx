import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Screen } from '../../src/engine/files.ts';
import {
  MOST_SCREENS,
  type SandsBonusState,
  type SandsBonusView,
  THREE_BOOKS,
  screenWith,
} from '../../src/explainers/golden-sands/bonus.ts';
import { SANDS } from '../../src/explainers/golden-sands/messages.ts';
import type { Live } from '../widgets/hooks/use-calculator.ts';

/** Adds a free spin from a few ready screens, which the reader can then repaint. */
export function NextSpin({
  live: { state, view, lang, update },
}: {
  live: Live<SandsBonusState, SandsBonusView>;
}): JSX.Element {
  const say = SANDS[lang];
  const group = useId();
  const played = state.screens.slice(0, view.outcome.spins.length);
  const stop =
    view.outcome.spins.at(-1)!.freeSpinsLeft === 0 ? say.over : played.length >= MOST_SCREENS && say.longEnough;
  const choices: [string, Screen][] = [
    [say.landsThree, screenWith(state.special, [2, 4, 6])],
    [say.landsSix, screenWith(state.special, [1, 2, 3, 4, 5, 6])],
    [say.landsBooks, THREE_BOOKS],
    [say.landsNothing, screenWith(state.special, [])],
  ];
  const playUpTo = (screens: Screen[]): void => update({ screens, spin: screens.length - 1 });

  // Buttons stay focusable when they cannot act, so that the last spin does not drop the keyboard's place.
  return (
    <div class="field" role="group" aria-labelledby={group}>
      <span id={group}>{stop || say.next}</span>
      <div class="options">
        {choices.map(([text, screen]) => (
          <button
            key={text}
            type="button"
            class="button"
            aria-disabled={!!stop}
            onClick={() => stop || playUpTo([...played, screen])}
          >
            {text}
          </button>
        ))}
        <button
          type="button"
          class="quiet-button"
          aria-disabled={played.length === 1}
          onClick={() => played.length > 1 && playUpTo(played.slice(0, -1))}
        >
          {say.undo}
        </button>
      </div>
    </div>
  );
}
