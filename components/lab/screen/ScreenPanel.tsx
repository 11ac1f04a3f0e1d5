import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { blankOf, idsOf, isBlank } from '../../../src/lab/fit.ts';
import { LAB_SCREEN } from '../../../src/lab/messages/screen.ts';
import { clearScreen, paintScreen } from '../../../src/lab/round-edits.ts';
import { questions } from '../../../src/lab/starters.ts';
import { Grid } from '../../widgets/Grid.tsx';
import { Palette } from '../../widgets/Palette.tsx';
import { Action } from '../Action.tsx';
import { useLab } from '../lab-context.ts';
import { useShownSpin } from '../spin-context.ts';
import { SpinButton } from '../strips/SpinButton.tsx';
import { Notation } from './Notation.tsx';
import { RoundFields } from './RoundFields.tsx';
import { Spins } from './Spins.tsx';
import './screen.css';

/** The round: its screens, painted or typed, and its stake. */
export function ScreenPanel(): JSX.Element {
  const { game, round, shown, appearanceOf, lang, edit, open, goTo } = useLab();
  const say = LAB_SCREEN[lang];
  const { spotlight } = useShownSpin();
  const [picked, pick] = useState<string>();
  const [ids, blank] = [idsOf(game), blankOf(game)];
  const brushes = [...ids.filter((id) => id !== blank), blank];
  const brush = brushes.find((id) => id === picked) ?? brushes[0]!;

  return (
    <div class="lab-screen">
      <div class="stack">
        <Palette ids={brushes} appearanceOf={appearanceOf} value={brush} onChange={pick} />
        {game.symbols.every(isBlank) && (
          <p class="note">
            {say.noSymbols} <Action label={say.toPaytable} run={() => goTo('paytable')} />
          </p>
        )}
        <Grid
          screen={round.screens[shown]!}
          appearanceOf={appearanceOf}
          {...spotlight.marks}
          onStroke={(stroke) => edit(paintScreen(shown, stroke, brush), { field: stroke[0] })}
        />
        <Notation key={shown} />
        <button type="button" class="quiet-button" onClick={() => edit(clearScreen(shown))}>
          {say.clear}
        </button>
      </div>
      <div class="stack">
        <SpinButton />
        <Spins />
        <RoundFields />
        <div class="lab-section lab-questions field">
          <span>{say.tryOne}</span>
          <div class="options">
            {(['fish', 'sands', 'ra'] as const).map((id) => (
              <Action key={id} label={say.questions[id]} run={() => open(questions(lang)[id], { tab: 'whatIf' })} />
            ))}
          </div>
        </div>
      </div>
    </div>
  );
}
