import type { Cause } from '../engine/problem.ts';
import { type Lang, bilingual, listed, plural } from '../i18n/language.ts';
import { describeCause } from '../rulebook/problems.ts';

// A reader has no file and sees no ids, so the refusals that painting can meet are worded again for a figure.

const IN_A_FIGURE = bilingual(
  {
    wildOffReel: (reels: readonly number[]) =>
      reels.length === 0
        ? 'No reel carries wilds at the moment.'
        : `This wild lands only on ${plural('en', reels.length, 'reel', 'reels')} ${listed('en', reels)}.`,
    noSpinLeft: 'The free spins that follow were won by these books. Take those spins back first.',
    buyWithoutSpins: 'A bought bonus must award free spins, so its paid spin shows three books or more.',
  },
  {
    wildOffReel: (reels) =>
      reels.length === 0
        ? 'Pour l’instant, aucun rouleau ne porte de Wild.'
        : `Ce Wild ne tombe que sur ${plural('fr', reels.length, 'le rouleau', 'les rouleaux')} ${listed('fr', reels)}.`,
    noSpinLeft: 'Les tours gratuits qui suivent ont été gagnés grâce à ces livres. Annulez d’abord ces tours.',
    buyWithoutSpins:
      'Un bonus acheté doit accorder des tours gratuits : son tour payant montre donc au moins trois livres.',
  },
);

/** Why an edit of a figure was refused. */
export function describeRefusal(cause: Cause, lang: Lang): string {
  const say = IN_A_FIGURE[lang];
  if (cause.code === 'wild-off-reel') return say.wildOffReel(cause.reels);
  if (cause.code === 'no-spin-left') return say.noSpinLeft;
  if (cause.code === 'buy-without-spins') return say.buyWithoutSpins;
  return describeCause(cause, lang);
}
