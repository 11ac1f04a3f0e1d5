import { bilingual } from './language.ts';

export const WAYS = bilingual(
  {
    count: 'Fish',
    height: 'Height',
    possible: 'Room for',
    noRun: 'Reel 1 has no fish, so no run starts.',
    full: 'The run crosses every reel.',
  },
  {
    count: 'Poissons',
    height: 'Hauteur',
    possible: 'Écran plein',
    noRun: 'Sans poisson sur le rouleau 1, aucune série ne commence.',
    full: 'La série traverse tous les rouleaux.',
  },
);
