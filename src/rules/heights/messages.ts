import type { Causes } from '../../engine/added.ts';
import { bilingual } from '../../i18n/language.ts';
import type { Sentences } from '../../i18n/sentences.ts';

export const heightsProblems = bilingual<Sentences<Causes['heights']>>(
  {
    'other-tallest': ({ height }) =>
      `The greatest height listed must be ${height}, the reel’s own height. Change one of the two.`,
  },
  {
    'other-tallest': ({ height }) =>
      `La plus grande hauteur listée doit être ${height}, celle du rouleau. Changez l’une des deux.`,
  },
);
