import type { Cause } from '../../engine/problem.ts';
import { type Lang, bilingual } from '../../i18n/language.ts';
import { rewordWild } from '../wilds/refusals.ts';

const OF_BOOKS = bilingual<Partial<Record<Cause['code'], string>>>(
  {
    'no-spin-left': 'The free spins that follow were won by these books. Take those spins back first.',
    'buy-without-spins': 'A bought bonus must award free spins, so its paid spin shows three books or more.',
  },
  {
    'no-spin-left': 'Les tours gratuits qui suivent ont été gagnés grâce à ces livres. Annulez d’abord ces tours.',
    'buy-without-spins':
      'Un bonus acheté doit accorder des tours gratuits : son tour payant montre donc au moins trois livres.',
  },
);

export function rewordSands(cause: Cause, lang: Lang): string | undefined {
  return OF_BOOKS[lang][cause.code] ?? rewordWild(cause, lang);
}
