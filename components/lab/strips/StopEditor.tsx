import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { WIDGETS } from '../../../src/figures/widget-messages.ts';
import type { Change } from '../../../src/lab/document.ts';
import { idsOf } from '../../../src/lab/fit.ts';
import { LAB } from '../../../src/lab/messages/bench.ts';
import { LAB_STRIPS } from '../../../src/lab/messages/strips.ts';
import { type Place, deleteStop, insertStop, replaceStop, swapStops } from '../../../src/lab/strip-edits.ts';
import type { StripSet } from '../../../src/odds/strips.ts';
import { describeCause } from '../../../src/rulebook/problems.ts';
import { Palette } from '../../widgets/Palette.tsx';
import { Stepper } from '../../widgets/Stepper.tsx';
import { Action } from '../Action.tsx';
import { Section } from '../Section.tsx';
import { useLab } from '../lab-context.ts';
import { PAGE, StopGrid } from './StopGrid.tsx';

const ACTIONS = ['insertAbove', 'insertBelow', 'moveUp', 'moveDown', 'replace', 'delete'] as const;
type Edit = (typeof ACTIONS)[number];

const ACTION_KEYS: Record<string, Edit> = {
  Enter: 'replace',
  ' ': 'replace',
  '+': 'insertBelow',
  Insert: 'insertAbove',
  Delete: 'delete',
  Backspace: 'delete',
  'Alt ArrowUp': 'moveUp',
  'Alt ArrowDown': 'moveDown',
};

const MOVES: Record<string, [reels: number, stops: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  PageUp: [0, -PAGE],
  PageDown: [0, PAGE],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

function onStrips(strips: readonly (readonly string[])[], place: Place): Place {
  const reel = Math.max(0, Math.min(place.reel, strips.length - 1));
  return { reel, stop: Math.max(0, Math.min(place.stop, strips[reel]!.length - 1)) };
}

/** Inserts, deletes, replaces and moves single stops. */
export function StopEditor({ set }: { set: StripSet }): JSX.Element {
  const { game, appearanceOf, lang, tryEdit, notify } = useLab();
  const say = LAB_STRIPS[lang];
  const keysId = useId();
  const [wanted, choose] = useState<Place>({ reel: 0, stop: 0 });
  const [picked, pick] = useState<string>();
  const strips = game.strips![set]!;
  const place = onStrips(strips, wanted);
  const { reel, stop } = place;
  const strip = strips[reel]!;
  const ids = idsOf(game);
  const brush = ids.find((id) => id === picked) ?? ids[0]!;

  function act(action: Edit): void {
    // A strip is a loop, so a stop moves round its ends.
    const [above, below] = [(stop + strip.length - 1) % strip.length, (stop + 1) % strip.length];
    const edits: Record<Edit, [change: Change, nextStop: number]> = {
      replace: [replaceStop(set, place, brush), stop],
      insertAbove: [insertStop(set, place, brush), stop],
      insertBelow: [insertStop(set, { reel, stop: stop + 1 }, brush), stop + 1],
      delete: [deleteStop(set, place), stop],
      moveUp: [swapStops(set, place, above), above],
      moveDown: [swapStops(set, place, below), below],
    };
    const [change, nextStop] = edits[action];
    const problem = tryEdit(change);
    if (problem) notify({ text: LAB[lang].refused(describeCause(problem, lang)), isError: true });
    else choose({ reel, stop: nextStop });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const key = event.altKey ? `Alt ${event.key}` : event.key;
    const [action, move] = [ACTION_KEYS[key], MOVES[key]];
    if (event.ctrlKey || event.metaKey || !(action ?? move)) return;
    event.preventDefault();
    if (action) act(action);
    else choose(onStrips(strips, { reel: reel + move![0], stop: stop + move![1] }));
  }

  return (
    <Section title={say.stops} hint={say.stopsHint}>
      <div class="stop-editor">
        <StopGrid strips={strips} chosen={place} describedBy={keysId} onChoose={choose} onKeyDown={onKeyDown} />
        <div class="stack">
          <p class="stop-chosen" role="status">
            {WIDGETS[lang].stop(reel + 1, stop + 1, appearanceOf(strip[stop]!).name)}
          </p>
          <div class="stop-actions">
            {ACTIONS.map((action) => (
              <Action key={action} label={say[action]} run={() => act(action)} />
            ))}
          </div>
          <Palette label={say.toPutIn} ids={ids} appearanceOf={appearanceOf} value={brush} onChange={pick} />
          <Stepper
            label={say.goTo}
            value={stop + 1}
            min={1}
            max={strip.length}
            onChange={(number) => choose({ reel, stop: number - 1 })}
          />
        </div>
      </div>
      <p class="note" id={keysId}>
        {say.keys}
      </p>
    </Section>
  );
}
