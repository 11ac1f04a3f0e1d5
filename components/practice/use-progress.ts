import { useLayoutEffect, useState } from 'preact/hooks';
import { type StorageFault, loadProgress, storeProgress } from '../../src/practice/progress-store.ts';
import { type Attempt, type Progress, withAttempts } from '../../src/practice/progress.ts';

export interface KeptProgress {
  progress: Progress;
  /** Why the progress lives only as long as the page. */
  fault?: StorageFault;
  record(code: string, attempts: Attempt[]): void;
  clear(): void;
}

interface State {
  stored: Progress;
  /** Sets with answers that the storage has not taken. */
  unsaved: Progress;
  fault?: StorageFault;
}

const merged = ({ stored, unsaved }: State): Progress =>
  unsaved.reduce((all, { code, attempts }) => withAttempts(all, code, attempts), stored);

/** Reads before it writes, since another tab may have written. What cannot be read is never written over. */
function synced(last: State): State {
  const stored = loadProgress();
  if (typeof stored === 'string') return { ...last, fault: stored };
  const now = { stored, unsaved: last.unsaved };
  const fault = now.unsaved.length > 0 ? storeProgress(merged(now)) : undefined;
  return fault ? { ...now, fault } : { stored: merged(now), unsaved: [] };
}

const EMPTY: State = { stored: [], unsaved: [] };

export function useProgress(): KeptProgress {
  const [state, setState] = useState(EMPTY);

  useLayoutEffect(() => {
    const sync = (): void => setState(synced);
    sync();
    addEventListener('storage', sync);
    return () => removeEventListener('storage', sync);
  }, []);

  return {
    progress: merged(state),
    fault: state.fault,
    record: (code, attempts) => setState(synced({ ...state, unsaved: withAttempts(state.unsaved, code, attempts) })),
    clear: () => setState({ ...EMPTY, fault: storeProgress() }),
  };
}

export function latestSetCode(): string | undefined {
  const stored = loadProgress();
  return typeof stored === 'string' ? undefined : stored.at(-1)?.code;
}
