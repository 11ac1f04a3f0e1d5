import type { ComponentChildren, JSX } from 'preact';
import { designDocument } from '../../../src/lab/design/start.ts';
import { LAB_FILES } from '../../../src/lab/messages/files.ts';
import { LAB_STARTS } from '../../../src/lab/messages/starts.ts';
import { blankDocument, builtInDocuments } from '../../../src/lab/starters.ts';
import { Action } from '../Action.tsx';
import { Dialog } from '../Dialog.tsx';
import { useLab } from '../lab-context.ts';
import type { SavedWork } from '../use-saved-work.ts';
import { GameSummary } from './GameSummary.tsx';

export function NewDialog({ work, onClose }: { work: SavedWork; onClose(): void }): JSX.Element {
  const { lang, open, openImport } = useLab();
  const say = LAB_FILES[lang];

  function drawCard(content: ComponentChildren, start: () => void): JSX.Element {
    function onClick(): void {
      onClose();
      start();
    }
    return (
      <button type="button" class="button lab-card" onClick={onClick}>
        {content}
      </button>
    );
  }

  const titled = (title: string, hint: string): JSX.Element => (
    <>
      <strong>{title}</strong> <span class="note">{hint}</span>
    </>
  );

  return (
    <Dialog title={say.startFrom} onClose={onClose}>
      <div class="options">
        <p class="note" role="status">
          {say.leaving[work.state]}
        </p>
        {['fresh', 'outdated', 'deleted'].includes(work.state) && <Action label={say.keep} run={work.save} />}
      </div>
      <div class="lab-cards">
        {drawCard(titled(say.blank, say.blankHint), () => open(blankDocument(say.newName), { tab: 'reels' }))}
        {drawCard(titled(...LAB_STARTS[lang].design), () => open(designDocument(say.newName), { tab: 'reels' }))}
        {drawCard(titled(say.file, say.fileHint), () => openImport())}
        {builtInDocuments(lang).map((document) => drawCard(<GameSummary game={document.game} />, () => open(document)))}
      </div>
    </Dialog>
  );
}
