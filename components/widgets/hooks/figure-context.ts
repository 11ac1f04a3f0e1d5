import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Lang } from '../../../src/i18n/language.ts';

// One context each, since a change redraws every widget that reads it.

export const LangContext = createContext<Lang>('en');

/** Changes when the whole state is replaced, by a link or a reset, so that a field can drop text that it was refusing. */
export const RevisionContext = createContext(0);

/** The results are hidden, so a widget among the inputs must not give them away. */
export const VeilContext = createContext(false);

export function useLang(): Lang {
  return useContext(LangContext);
}

export function useRevision(): number {
  return useContext(RevisionContext);
}

export function useVeiled(): boolean {
  return useContext(VeilContext);
}
