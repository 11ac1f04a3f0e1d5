import type { Causes } from '../../engine/added.ts';
import { bilingual } from '../../i18n/language.ts';
import type { Sentences } from '../../i18n/sentences.ts';

export const runsProblems = bilingual<Sentences<Causes['runs']>>(
  {
    'missing-length': ({ length, reels }) =>
      `There is no rate for length ${length}. List every length from the shortest that pays up to ${reels}.`,
    'length-past-reels': ({ length, reels }) =>
      `A run of length ${length} does not fit on ${reels} reels. Remove that rate.`,
  },
  {
    'missing-length': ({ length, reels }) =>
      `Il manque le taux de la longueur ${length}. Donnez chaque longueur, de la plus courte qui paie jusqu’à ${reels}.`,
    'length-past-reels': ({ length, reels }) =>
      `Une série de ${length} ne tient pas sur ${reels} rouleaux. Retirez ce taux.`,
  },
);
