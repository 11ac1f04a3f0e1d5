import type { Causes } from '../../engine/added.ts';
import { bilingual, plural } from '../../i18n/language.ts';
import type { Sentences } from '../../i18n/sentences.ts';

export const linesProblems = bilingual<Sentences<Causes['lines']>>(
  {
    'row-off-screen': ({ row, height }) => `Row ${row} is off the screen. Choose a row from 1 to ${height}.`,
    'too-many-lines': ({ lines }) =>
      `The game has only ${lines} ${plural('en', lines, 'line', 'lines')}. Choose from 1 to ${lines}.`,
  },
  {
    'row-off-screen': ({ row, height }) => `La rangée ${row} sort de l’écran. Choisissez une rangée de 1 à ${height}.`,
    'too-many-lines': ({ lines }) =>
      `Le jeu n’a que ${lines} ${plural('fr', lines, 'ligne', 'lignes')}. Choisissez de 1 à ${lines}.`,
  },
);
