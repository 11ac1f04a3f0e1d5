import type { InWords } from '../../explain/in-words.ts';
import { bilingual, listed } from '../../i18n/language.ts';

export const groupsInWords: InWords = bilingual(
  ({ symbols, ids }, nameOf) =>
    symbols.map(
      ({ id, group }) =>
        group &&
        `${nameOf(id)} never lands: it pays for a line of ${listed(
          'en',
          group.map((member) => nameOf(ids[member]!)),
        )} in any mix.`,
    ),
  ({ symbols, ids }, nameOf) =>
    symbols.map(
      ({ id, group }) =>
        group &&
        `${nameOf(id)} ne tombe jamais : il paie une ligne qui mêle ${listed(
          'fr',
          group.map((member) => nameOf(ids[member]!)),
        )}.`,
    ),
);
