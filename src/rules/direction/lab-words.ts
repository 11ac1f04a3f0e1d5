import type { InWords } from '../../explain/in-words.ts';
import { bilingual } from '../../i18n/language.ts';

export const directionInWords = bilingual<InWords['en']>(
  ({ rules }) => [
    rules.direction === 'both' && 'Runs also pay from the last reel leftwards; one over every reel pays once.',
  ],
  ({ rules }) => [
    rules.direction === 'both' &&
      'Les séries paient aussi du dernier rouleau vers la gauche ; celle qui les traverse tous ne paie qu’une fois.',
  ],
);
