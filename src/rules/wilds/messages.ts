import type { Causes, Reasons } from '../../engine/added.ts';
import { bilingual, listed, plural } from '../../i18n/language.ts';
import { type Sentences, clipped } from '../../i18n/sentences.ts';
import type { FactorRule } from './weight.ts';

export const FACTOR_RULE_NAMES = bilingual<Record<FactorRule, string>>(
  { sum: 'Factors add', product: 'Factors multiply', highest: 'Highest factor only' },
  { sum: 'Les facteurs s’additionnent', product: 'Les facteurs se multiplient', highest: 'Seul le plus fort compte' },
);

export const wildsProblems = bilingual<Sentences<Causes['wilds']>>(
  {
    'reel-off-screen': ({ reel, reels }) => `There is no reel ${reel}. Choose reels from 1 to ${reels}.`,
    'wild-off-reel': ({ id, reels }) =>
      reels.length === 0
        ? `The wild “${clipped(id)}” lands on no reel. Remove it, or give it reels.`
        : `The wild “${clipped(id)}” lands only on ${plural('en', reels.length, 'reel', 'reels')} ${listed('en', reels)}. Move it there.`,
  },
  {
    'reel-off-screen': ({ reel, reels }) => `Il n’y a pas de rouleau ${reel}. Choisissez des rouleaux de 1 à ${reels}.`,
    'wild-off-reel': ({ id, reels }) =>
      reels.length === 0
        ? `Le Wild « ${clipped(id)} » ne tombe sur aucun rouleau. Retirez-le, ou donnez-lui des rouleaux.`
        : `Le Wild « ${clipped(id)} » ne tombe que sur ${plural('fr', reels.length, 'le rouleau', 'les rouleaux')} ${listed('fr', reels)}. Déplacez-le.`,
  },
);

export const wildsReasons = bilingual<Sentences<Reasons['wilds']>>(
  {
    'unknown-wild-factors': () =>
      'The result depends on how wild factors combine, which is unknown. Set rules.wildFactors to sum, product or highest.',
  },
  {
    'unknown-wild-factors': () =>
      'Le résultat dépend de la manière dont les facteurs des Wilds se combinent, et on l’ignore. Réglez rules.wildFactors sur sum, product ou highest.',
  },
);
