import { type InWords, en, fr } from '../../explain/in-words.ts';
import { bilingual } from '../../i18n/language.ts';

export const coinsInWords: InWords = bilingual(
  ({ coinsPerBet }) => [!coinsPerBet.equals(1) && `Rates are in coins, and a bet is ${en(coinsPerBet)} coins.`],
  ({ coinsPerBet }) => [
    !coinsPerBet.equals(1) && `Les taux sont en jetons, et une mise vaut ${fr(coinsPerBet)} jetons.`,
  ],
);
