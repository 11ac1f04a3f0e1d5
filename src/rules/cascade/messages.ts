import type { Causes } from '../../engine/added.ts';
import { bilingual } from '../../i18n/language.ts';
import type { Sentences } from '../../i18n/sentences.ts';

export const cascadeProblems = bilingual<Sentences<Causes['cascade']>>(
  {
    'no-factors': () => 'A ladder needs at least one factor. Write one, such as 1.',
    'nothing-above': ({ found }) =>
      `More cells fall on this reel than the ${found} listed above it. List more, from top to bottom.`,
    'above-no-screen': ({ screens }) =>
      `This has more entries than the round has screens (${screens}). Give one per screen.`,
  },
  {
    'no-factors': () => 'Une échelle compte au moins un facteur. Écrivez par exemple 1.',
    'nothing-above': ({ found }) =>
      `Il tombe sur ce rouleau plus de cases qu’il n’en a au-dessus de lui (${found}). Ajoutez-en, de haut en bas.`,
    'above-no-screen': ({ screens }) =>
      `Cette liste a plus d’entrées que la partie n’a d’écrans (${screens}). Il en faut une par écran.`,
  },
);
