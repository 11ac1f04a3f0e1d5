import type { Causes } from '../../engine/added.ts';
import { bilingual } from '../../i18n/language.ts';
import type { Sentences } from '../../i18n/sentences.ts';

export const stopsProblems = bilingual<Sentences<Causes['stops']>>(
  {
    'one-per-stop': ({ found, stops }) =>
      `The stops of this strip number ${stops}, and its weights ${found}. Give one weight per stop.`,
  },
  {
    'one-per-stop': ({ found, stops }) =>
      `Les arrêts de cette bande sont au nombre de ${stops}, et ses poids de ${found}. Il faut un poids par arrêt.`,
  },
);
