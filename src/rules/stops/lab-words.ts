import type { InWords } from '../../explain/in-words.ts';
import { bilingual } from '../../i18n/language.ts';

export const stopsInWords: InWords = bilingual(
  ({ stopWeights }) => [stopWeights && 'A stop comes to the top of its reel’s window in proportion to its weight.'],
  ({ stopWeights }) => [
    stopWeights && 'Un arrêt vient en haut de la fenêtre de son rouleau en proportion de son poids.',
  ],
);
