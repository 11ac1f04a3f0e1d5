import { type InWords, en, fr } from '../../explain/in-words.ts';
import { bilingual, listed } from '../../i18n/language.ts';

export const cascadeInWords: InWords = bilingual(
  ({ cascade, symbols }) =>
    cascade
      ? [
          `Winning cells go, others fall from the strip above, and the screen is scored again, until step ${en(cascade.limit)} at most.`,
          cascade.factors.some((factor) => !factor.equals(1)) &&
            `Step by step, wins are multiplied by ${listed(
              'en',
              cascade.factors.map((factor) => en(factor)),
            )}; later steps take the last factor.`,
          cascade.freeFactors &&
            `In free spins, the steps’ factors are ${listed(
              'en',
              cascade.freeFactors.map((factor) => en(factor)),
            )}.`,
          symbols.some(({ scatter }) => scatter) &&
            (cascade.scatters === 'last'
              ? 'Scatters are counted once, on the last screen of a chain, and take no step’s factor.'
              : 'Scatters are counted on every step, take no step’s factor, and go when they pay or award spins.'),
        ]
      : [],
  ({ cascade, symbols }) =>
    cascade
      ? [
          `Les cases gagnantes disparaissent, d’autres tombent de la bande, et l’on compte de nouveau, jusqu’à l’étape ${fr(cascade.limit)} au plus.`,
          cascade.factors.some((factor) => !factor.equals(1)) &&
            `D’étape en étape, les gains sont multipliés par ${listed(
              'fr',
              cascade.factors.map((factor) => fr(factor)),
            )} ; les suivantes gardent le dernier facteur.`,
          cascade.freeFactors &&
            `Pendant les tours gratuits, les facteurs des étapes sont ${listed(
              'fr',
              cascade.freeFactors.map((factor) => fr(factor)),
            )}.`,
          symbols.some(({ scatter }) => scatter) &&
            (cascade.scatters === 'last'
              ? 'Les Scatters se comptent une fois, sur le dernier écran de la chaîne, sans facteur d’étape.'
              : 'Les Scatters se comptent à chaque étape, sans facteur d’étape, et partent quand ils paient ou donnent des tours.'),
        ]
      : [],
);
