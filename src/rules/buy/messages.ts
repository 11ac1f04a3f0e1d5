import type { Causes } from '../../engine/added.ts';
import { bilingual } from '../../i18n/language.ts';
import type { Sentences } from '../../i18n/sentences.ts';

export const buyProblems = bilingual<Sentences<Causes['buy']>>(
  {
    'buy-without-spins': () => 'The first screen of a bought round must award free spins. Add scatters to it.',
  },
  {
    'buy-without-spins': () =>
      'Le premier écran d’une partie achetée doit donner des tours gratuits. Ajoutez-y des Scatters.',
  },
);
