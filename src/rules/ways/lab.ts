import { writeAmount } from '../../engine/amount.ts';
import type { LabRule, ModeInPar } from '../../explain/lab-rule.ts';
import { bilingual } from '../../i18n/language.ts';

export const waysInLab = {
  fields: {
    coinsPerBet: {
      path: 'game.coinsPerBet',
      name: bilingual('Coins per bet', 'Jetons par mise'),
      value: ({ coinsPerBet }) => coinsPerBet,
    },
  },
  words: bilingual({ ways: 'Ways' }, { ways: 'Façons' }),
  fitGame: ({ mode }) => (mode === 'ways' ? {} : { coinsPerBet: undefined }),
} satisfies LabRule;

export const waysInPar: ModeInPar = {
  name: bilingual('ways', 'façons'),
  rateUnit: bilingual('coins per way', 'jetons par façon'),
  defaults: ({ coinsPerBet }) => ({ coinsPerBet: writeAmount(coinsPerBet) }),
};
