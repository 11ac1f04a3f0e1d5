import type { Cause } from '../../engine/problem.ts';
import { type Lang, bilingual, listed, plural } from '../../i18n/language.ts';

const OFF_REEL = bilingual(
  (reels: readonly number[]) =>
    reels.length === 0
      ? 'No reel carries wilds at the moment.'
      : `This wild lands only on ${plural('en', reels.length, 'reel', 'reels')} ${listed('en', reels)}.`,
  (reels) =>
    reels.length === 0
      ? 'Pour l’instant, aucun rouleau ne porte de Wild.'
      : `Ce Wild ne tombe que sur ${plural('fr', reels.length, 'le rouleau', 'les rouleaux')} ${listed('fr', reels)}.`,
);

export function rewordWild(cause: Cause, lang: Lang): string | undefined {
  return cause.code === 'wild-off-reel' ? OFF_REEL[lang](cause.reels) : undefined;
}
