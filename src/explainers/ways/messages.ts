import { bilingual } from '../../i18n/language.ts';

export const WAYS = bilingual(
  {
    count: 'Fish',
    height: 'Height',
    possible: 'A full screen',
    theseFish: 'These fish',
    fromHeights: 'A full screen: the heights multiply.',
    fromCounts: 'These fish: the counts multiply.',
    noRun: 'Reel 1 has no fish, so no run starts.',
    full: 'The run crosses every reel.',
  },
  {
    count: 'Poissons',
    height: 'Hauteur',
    possible: 'Écran plein',
    theseFish: 'Ces poissons',
    fromHeights: 'Écran plein : on multiplie les hauteurs.',
    fromCounts: 'Ces poissons : on multiplie les effectifs.',
    noRun: 'Sans poisson sur le rouleau 1, aucune série ne commence.',
    full: 'La série traverse tous les rouleaux.',
  },
);
