import { type Progress, readProgress, writeProgress } from './progress.ts';

const KEY = 'reelmath.practice';

export type StorageFault = 'unsaved' | 'damaged' | 'newer';

export function loadProgress(): Progress | StorageFault {
  try {
    return readProgress(localStorage.getItem(KEY));
  } catch {
    return 'unsaved';
  }
}

/** Without `progress`, removes it. */
export function storeProgress(progress?: Progress): StorageFault | undefined {
  try {
    if (progress) localStorage.setItem(KEY, writeProgress(progress));
    else localStorage.removeItem(KEY);
    return undefined;
  } catch {
    return 'unsaved';
  }
}
