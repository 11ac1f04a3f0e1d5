import { useRef, useState } from 'preact/hooks';
import type { LabDocument } from '../../../src/lab/document.ts';
import { type History, startHistory } from '../../../src/lab/history.ts';

export interface HistoryStore {
  /** Up to date even between two renders, so that quick edits build on one another. */
  get(): History;
  set(history: History): void;
  /** Counts the changes of document. */
  revision: number;
}

export function useHistory(first: LabDocument): HistoryStore {
  const current = useRef(startHistory(first));
  const [revision, setRevision] = useState(0);
  return {
    revision,
    get: () => current.current,
    set(history) {
      if (history.present !== current.current.present) setRevision((count) => count + 1);
      current.current = history;
    },
  };
}
