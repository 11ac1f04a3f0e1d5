import type { LabRule } from '../../explain/lab-rule.ts';
import { bilingual } from '../../i18n/language.ts';

export const buyInLab = {
  fields: {
    buyCost: {
      path: 'game.buyCost',
      name: bilingual('Cost of a buy', 'Prix de l’achat'),
      value: ({ buyCost }) => buyCost,
      control: { section: 'limits', kind: 'amount' },
    },
    bought: { path: 'round.bought', name: bilingual('Buy of the round', 'Achat de la partie') },
  },
  fitRound: ({ game }) => (game.buyCost === undefined ? { bought: undefined } : {}),
} satisfies LabRule;
