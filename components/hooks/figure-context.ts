import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Lang } from '../../src/i18n/language.ts';

export interface FigureContextValue {
  lang: Lang;
  /** Changes with every accepted edit, load or reset, so that a field can drop text that it was refusing. */
  revision: number;
  /** The results are hidden, so a widget among the inputs must not give them away. */
  isVeiled?: boolean;
}

export const FigureContext = createContext<FigureContextValue>({ lang: 'en', revision: 0 });

export function useVeiled(): boolean {
  return useContext(FigureContext).isVeiled ?? false;
}

export function useLang(): Lang {
  return useContext(FigureContext).lang;
}
