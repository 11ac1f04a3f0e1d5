import type { JSX } from 'preact';
import { LAB } from '../../src/lab/messages/bench.ts';
import { useLab } from './lab-context.ts';
import { PANELS } from './panels.ts';

/** The row of tabs, and the open panel. */
export function Tabs(): JSX.Element {
  const { lang, tab, goTo } = useLab();
  const say = LAB[lang];
  const at = Math.max(
    PANELS.findIndex(([id]) => id === tab),
    0,
  );
  const [open, Panel] = PANELS[at]!;

  function onKeyDown(event: KeyboardEvent): void {
    const target = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [next] = PANELS.at(target % PANELS.length)!;
    goTo(next);
    document.getElementById(`lab-tab-${next}`)?.focus();
  }

  return (
    <div class="lab-work">
      <div class="lab-tabs" role="tablist" aria-label={say.parts} onKeyDown={onKeyDown}>
        {PANELS.map(([id]) => (
          <button
            key={id}
            type="button"
            role="tab"
            id={`lab-tab-${id}`}
            aria-selected={id === open}
            aria-controls="lab-panel"
            tabIndex={id === open ? 0 : -1}
            onClick={() => goTo(id)}
          >
            {say.tabs[id]}
          </button>
        ))}
      </div>
      <div class="lab-panel" id="lab-panel" role="tabpanel" aria-labelledby={`lab-tab-${open}`}>
        <Panel />
      </div>
    </div>
  );
}
