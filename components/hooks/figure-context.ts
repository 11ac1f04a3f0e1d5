import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Lang } from '../../src/i18n/language.ts';

export interface FigureContextValue {
  lang: Lang;
  /** Changes with every accepted edit, load or reset, so that a field can drop text that it was refusing. */
  revision: number;
}

export const FigureContext = createContext<FigureContextValue>({ lang: 'en', revision: 0 });

export function useLang(): Lang {
  return useContext(FigureContext).lang;
}
