import { bilingual } from '../../i18n/language.ts';
import { PAR } from './common.ts';

export const PAR_GAME = bilingual(
  {
    ...PAR.en,
    screen: (heights: readonly string[]) => `Heights of the reels, in cells: ${heights.join(', ')}.`,
    paytable: 'Paytable',
    reel: (reel: number) => `Reel ${reel}`,
    weight: (reel: number) => `Weight ${reel}`,
    stop: 'Stop',
    stops: 'Stops',
    height: 'Height',
    heightWeights: 'Weight of each height',
    weights: { base: 'Weight of each symbol’s stops', free: 'Weight of each symbol’s stops, free spins' },
    counts: { base: 'Counts', free: 'Counts, free spins' },
    strips: { base: 'Strips', free: 'Strips, free spins' },
  },
  {
    ...PAR.fr,
    screen: (heights) => `Hauteurs des rouleaux, en cases : ${heights.join(', ')}.`,
    paytable: 'Table des gains',
    reel: (reel) => `Rouleau ${reel}`,
    weight: (reel) => `Poids ${reel}`,
    stop: 'Arrêt',
    stops: 'Arrêts',
    height: 'Hauteur',
    heightWeights: 'Poids de chaque hauteur',
    weights: { base: 'Poids des arrêts de chaque symbole', free: 'Poids des arrêts de chaque symbole, tours gratuits' },
    counts: { base: 'Exemplaires', free: 'Exemplaires, tours gratuits' },
    strips: { base: 'Bandes', free: 'Bandes, tours gratuits' },
  },
);
