import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameFile } from '../../../src/engine/files.ts';
import { attempt } from '../../../src/engine/problem.ts';
import { record, startHistory } from '../../../src/lab/history.ts';
import { LAB_IMPORT } from '../../../src/lab/messages/import.ts';
import { describeInLab } from '../../../src/lab/messages/places.ts';
import { loadRound } from '../../../src/lab/round-edits.ts';
import { documentFor } from '../../../src/lab/starters.ts';
import { checkDocument } from '../../../src/lab/storage/check-document.ts';
import { describeProblem } from '../../../src/rulebook/problems.ts';
import { Stepper } from '../../widgets/Stepper.tsx';
import { GameSummary } from '../files/GameSummary.tsx';
import { useLab } from '../lab-context.ts';
import { Apply } from './Apply.tsx';

export function GameImport({ game, onDone }: { game: GameFile; onDone(): void }): JSX.Element {
  const { lang, open } = useLab();
  const say = LAB_IMPORT[lang];
  const opened = attempt(() => checkDocument(documentFor(game)));
  return (
    <>
      <GameSummary game={game} />
      <p class="note">{say.gameOpens}</p>
      <Apply
        label={say.open}
        obstacle={opened.ok ? undefined : describeProblem(opened.problem, lang)}
        onApply={() => opened.ok && open(opened.value, { savesAtOnce: true })}
        onDone={onDone}
      />
    </>
  );
}

export function RoundImport({ rounds, onDone }: { rounds: unknown[]; onDone(): void }): JSX.Element {
  const { game, round, lang, edit } = useLab();
  const say = LAB_IMPORT[lang];
  const [number, setNumber] = useState(1);
  const change = loadRound(rounds[number - 1]);
  const trial = record(startHistory({ game, round }), change);
  return (
    <>
      {rounds.length > 1 && (
        <Stepper label={say.whichRound} min={1} max={rounds.length} value={number} onChange={setNumber} />
      )}
      {trial.ok && <p>{say.roundReplaces(trial.value.present.round.screens.length)}</p>}
      <Apply
        label={say.apply}
        obstacle={trial.ok ? undefined : say.cannot(describeInLab(trial.problem, lang))}
        onApply={() => edit(change, { notice: say.roundApplied })}
        onDone={onDone}
      />
    </>
  );
}
