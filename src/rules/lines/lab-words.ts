import { type InWords, en, fr } from '../../explain/in-words.ts';
import { bilingual } from '../../i18n/language.ts';

export const linesInWords: InWords = bilingual(
  ({ lines: { length }, rules }) =>
    length === 0
      ? []
      : [
          `The bet is shared over ${en(length, 'lines')}.`,
          rules.lineWins === 'best'
            ? 'A line pays its best win only.'
            : 'A line pays every symbol that makes a run on it.',
        ],
  ({ lines: { length }, rules }) =>
    length === 0
      ? []
      : [
          `La mise se répartit sur ${fr(length, 'lines')}.`,
          rules.lineWins === 'best'
            ? 'Une ligne ne paie que son meilleur gain.'
            : 'Une ligne paie chaque symbole qui y forme une série.',
        ],
);
