import type { GameFile, Rules } from '../../engine/files.ts';
import type { LabRule } from '../../explain/lab-rule.ts';
import { patched, unlessEmpty } from '../../explain/patch.ts';
import { bilingual } from '../../i18n/language.ts';
import { RUN_MODES } from '../runs/rule.ts';

const hasRuns = ({ mode }: GameFile): boolean => RUN_MODES.includes(mode);

function fitted(game: GameFile, rules: Partial<Rules> = {}): { rules?: Partial<Rules> } {
  if (hasRuns(game) || rules.direction !== 'both') return {};
  return { rules: unlessEmpty(patched(rules, { direction: undefined })) };
}

export const directionInLab = {
  fields: {
    direction: {
      path: 'game.rules.direction',
      name: bilingual('Runs start', 'Les séries partent'),
      value: ({ rules }) => rules.direction,
      choice: {
        title: bilingual('Paying from both ends', 'Gains dans les deux sens'),
        options: ['left', 'both'],
        sentence: bilingual(
          'A run may also start on the last reel and go leftwards. One that crosses every reel pays once.',
          'Une série peut aussi partir du dernier rouleau vers la gauche. Celle qui les traverse tous ne paie qu’une fois.',
        ),
        example: (direction) => ({ screen: '. | fish | fish | fish', game: { rules: { direction } } }),
      },
      control: { section: 'rules', kind: 'choice', isShown: ({ game }) => hasRuns(game) },
    },
  },
  words: bilingual({ left: 'From the left', both: 'From both ends' }, { left: 'De la gauche', both: 'Des deux côtés' }),
  fitGame: (game) => fitted(game, game.rules),
  fitRound: ({ game, round }) => fitted(game, round.rules),
} satisfies LabRule;
