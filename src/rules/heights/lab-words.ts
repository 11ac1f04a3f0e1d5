import type { InWords } from '../../explain/in-words.ts';
import { bilingual, listed } from '../../i18n/language.ts';

export const heightsInWords: InWords = bilingual(
  ({ heightWeights = [] }) => [
    heightWeights.length > 0 && 'Each reel draws its own height on every spin.',
    ...heightWeights.map(
      (weights, reel) =>
        `Reel ${reel + 1} has a height of ${listed('en', [...weights.keys()], 'disjunction')}, weighted ${[...weights.values()].join(':')}.`,
    ),
  ],
  ({ heightWeights = [] }) => [
    heightWeights.length > 0 && 'À chaque tour, chaque rouleau tire sa propre hauteur.',
    ...heightWeights.map(
      (weights, reel) =>
        `Le rouleau ${reel + 1} a une hauteur de ${listed('fr', [...weights.keys()], 'disjunction')}, avec les poids ${[...weights.values()].join(':')}.`,
    ),
  ],
);
