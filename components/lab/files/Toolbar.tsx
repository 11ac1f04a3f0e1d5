import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { patchGame } from '../../../src/lab/document.ts';
import { type History, redo, undo } from '../../../src/lab/history.ts';
import { LAB } from '../../../src/lab/messages/bench.ts';
import { LAB_FILES } from '../../../src/lab/messages/files.ts';
import { SETTINGS } from '../../../src/lab/messages/settings.ts';
import { useLab } from '../lab-context.ts';
import { onDemand } from '../on-demand.tsx';
import type { HistoryStore } from '../use-history.ts';
import type { SavedWork } from '../use-saved-work.ts';
import { NewDialog } from './NewDialog.tsx';
import './files.css';

const GamesDialog = onDemand(async () => (await import('./GamesDialog.tsx')).GamesDialog);
const ShareDialog = onDemand(async () => (await import('./ShareDialog.tsx')).ShareDialog);
const ExportDialog = onDemand(async () => (await import('./ExportDialog.tsx')).ExportDialog);

const ACTIONS = ['new', 'games', 'import', 'export', 'share'] as const;

function stepFor({ key, ctrlKey, metaKey, shiftKey, altKey, target }: KeyboardEvent): typeof undo | undefined {
  // A dialog, or text that was refused and so is in no step, keeps the browser's own undo.
  if (!(ctrlKey || metaKey) || altKey || (target as Element).closest('dialog, [aria-invalid="true"]')) return undefined;
  return { z: shiftKey ? redo : undo, y: ctrlKey ? redo : undefined }[key.toLowerCase()];
}

/** The game's name, undo and redo, and the ways in and out. */
export function Toolbar({ history, work }: { history: HistoryStore; work: SavedWork }): JSX.Element {
  const { game, lang, edit, openImport } = useLab();
  const say = { ...LAB[lang], ...LAB_FILES[lang] };
  const [dialog, setDialog] = useState<(typeof ACTIONS)[number]>();
  const close = (): void => setDialog(undefined);
  const { past, future } = history.get();

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const step = stepFor(event);
      if (!step) return;
      event.preventDefault();
      // A field holds on to what was typed in it until it loses the focus.
      const field = event.target instanceof HTMLInputElement ? event.target : undefined;
      field?.blur();
      history.set(step(history.get()));
      requestAnimationFrame(() => field?.focus());
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  const drawStep = (label: string, step: (now: History) => History, steps: number, arrow: string): JSX.Element => (
    <button
      type="button"
      class="button"
      title={label}
      aria-label={label}
      aria-disabled={steps === 0}
      onClick={() => history.set(step(history.get()))}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={arrow} />
      </svg>
    </button>
  );

  return (
    <>
      <div class="lab-toolbar">
        <div class="lab-name">
          <input
            class="text-input"
            aria-label={SETTINGS[lang].name}
            value={game.name}
            onInput={({ currentTarget }) => edit(patchGame({ name: currentTarget.value }), { field: 'name' })}
          />
          <span class={work.state === 'fresh' || work.state === 'saved' ? 'note' : 'error'}>
            {say.states[work.state]}
          </span>
        </div>
        <div class="options">
          {drawStep(say.undo, undo, past.length, 'M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4')}
          {drawStep(say.redo, redo, future.length, 'm16 4 5 5-5 5M21 9H9a5.5 5.5 0 0 0 0 11h4')}
        </div>
        <div class="options">
          {ACTIONS.map((action) => (
            <button
              key={action}
              type="button"
              class="button"
              aria-haspopup="dialog"
              onClick={() => (action === 'import' ? openImport() : setDialog(action))}
            >
              {say.toolbar[action]}
            </button>
          ))}
        </div>
      </div>
      {dialog === 'new' && <NewDialog work={work} onClose={close} />}
      {dialog === 'games' && <GamesDialog work={work} onClose={close} />}
      {dialog === 'export' && <ExportDialog onClose={close} />}
      {dialog === 'share' && <ShareDialog onClose={close} />}
    </>
  );
}
