import type { LabRule } from '../../explain/lab-rule.ts';
import { patchSymbols, patched } from '../../explain/patch.ts';
import { bilingual } from '../../i18n/language.ts';
import { RUN_MODES } from '../runs/rule.ts';

export const fillsInLab = {
  fields: {
    fills: {
      path: 'symbol.wild.fills',
      name: bilingual('Fills its reel', 'Remplit son rouleau'),
      value: (_game, _round, { fills }) => fills === true,
      choice: {
        title: bilingual('Filling wild', 'Wild extensible'),
        sentence: bilingual(
          'For runs, every cell of its reel counts as this wild.',
          'Pour les séries, toutes les cases de son rouleau comptent comme ce Wild.',
        ),
        example: (fills) => ({
          screen: 'fish . | . wild | fish .',
          game: { symbols: [{ id: 'wild', wild: { fills } }] },
        }),
      },
      control: { section: 'wild', kind: 'choice', isShown: ({ game }) => RUN_MODES.includes(game.mode) },
    },
  },
  fitGame: (game) =>
    RUN_MODES.includes(game.mode)
      ? {}
      : patchSymbols(game, ({ wild }) => wild?.fills && { wild: patched(wild, { fills: undefined }) }),
} satisfies LabRule;
