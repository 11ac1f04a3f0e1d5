import { type InWords, en, fr } from '../../explain/in-words.ts';
import { bilingual } from '../../i18n/language.ts';

export const buyInWords: InWords = bilingual(
  ({ buyCost }) => [buyCost && `The bonus can be bought for ${en(buyCost, 'bets')}.`],
  ({ buyCost }) => [buyCost && `Le bonus s’achète pour ${fr(buyCost, 'bets')}.`],
);
