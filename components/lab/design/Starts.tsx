import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { designDocument } from '../../../src/lab/design/start.ts';
import { LAB_FILES } from '../../../src/lab/messages/files.ts';
import { LAB_STARTS } from '../../../src/lab/messages/starts.ts';
import { useLab } from '../lab-context.ts';
import './starts.css';

/** For a first visit. It stays through the first edits, so that nothing moves under the pointer. */
export function Starts(): JSX.Element | null {
  const { lang, open, openImport, goTo } = useLab();
  const say = LAB_STARTS[lang];
  const [isDone, setDone] = useState(false);
  const starts = {
    screen(): void {
      setDone(true);
      goTo('screen');
      document.getElementById('lab-tab-screen')!.focus();
    },
    sheets: () => openImport(),
    design(): void {
      open(designDocument(LAB_FILES[lang].newName), { tab: 'reels' });
      document.getElementById('lab-tab-reels')!.focus();
    },
  };
  if (isDone) return null;
  return (
    <div class="lab-starts" role="group" aria-label={say.label}>
      {(['screen', 'sheets', 'design'] as const).map((start) => (
        <button key={start} type="button" class="button lab-card" onClick={starts[start]}>
          <strong>{say[start][0]}</strong> <span class="note">{say[start][1]}</span>
        </button>
      ))}
    </div>
  );
}
