import type { InWords } from '../../explain/in-words.ts';
import { bilingual } from '../../i18n/language.ts';

export const fillsInWords: InWords = bilingual(
  ({ symbols }, nameOf) => symbols.map(({ id, fills }) => fills && `For runs, ${nameOf(id)} fills its whole reel.`),
  ({ symbols }, nameOf) =>
    symbols.map(({ id, fills }) => fills && `Pour les séries, ${nameOf(id)} remplit tout son rouleau.`),
);
