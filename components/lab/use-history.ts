import { useMemo, useState } from 'preact/hooks';
import type { LabDocument } from '../../src/lab/document.ts';
import { type History, renameThroughout, startHistory } from '../../src/lab/history.ts';

export interface HistoryStore {
  /** Up to date even between two renders, so that quick edits build on one another. */
  get(): History;
  set(history: History): void;
  /** Takes up other work. */
  replace(history: History): void;
  /** Gives the game another name in every step. It is not an edit. */
  rename(name: string): void;
  /** Marks the history, and gives the way back to the latest mark. */
  checkpoint(): () => void;
  /** Counts the changes of document. */
  changes: number;
  /** Counts the pieces of work taken up. */
  replacements: number;
}

function makeStore(first: LabDocument, redraw: () => void): HistoryStore {
  let current = startHistory(first);
  let marked = current;
  const store: HistoryStore = {
    changes: 0,
    replacements: 0,
    get: () => current,
    set(history) {
      if (history.present !== current.present) {
        store.changes++;
        redraw();
      }
      current = history;
    },
    replace(history) {
      store.replacements++;
      store.set(history);
    },
    rename(name) {
      const old = current.present.game.name;
      [current, marked] = [renameThroughout(current, old, name), renameThroughout(marked, old, name)];
      redraw();
    },
    checkpoint() {
      marked = current;
      return () => store.set(marked);
    },
  };
  return store;
}

export function useHistory(first: LabDocument): HistoryStore {
  const [, redraw] = useState({});
  return useMemo(() => makeStore(first, () => redraw({})), []);
}
