import type { SymbolFile } from '../../engine/files.ts';
import type { LabRule, Subject } from '../../explain/lab-rule.ts';
import { patchSymbols, unlessEmpty } from '../../explain/patch.ts';
import { bilingual } from '../../i18n/language.ts';

const isGroup = ({ group }: SymbolFile): boolean => group !== undefined;
const othersOf = ({ symbol, ordinary }: Subject): string[] => ordinary.filter((id) => id !== symbol.id);

export const groupsInLab = {
  fields: {
    group: {
      path: 'symbol.group',
      name: bilingual('Group of symbols', 'Groupe de symboles'),
      choice: {
        sentence: bilingual(
          'It never lands, and pays its own rates for a line of its members in any mix.',
          'Il ne tombe jamais, et paie ses propres taux pour une ligne qui mêle ses membres.',
        ),
        example: (isOn) => ({
          screen: 'fish | crab | fish',
          game: {
            mode: 'lines',
            lines: [[1, 1, 1]],
            symbols: [
              { id: 'crab', pays: { 3: 1 } },
              {
                id: 'any',
                label: { en: 'Any mix', fr: 'Mélange' },
                pays: { 3: '0.5' },
                group: isOn ? ['fish', 'crab'] : undefined,
              },
            ],
          },
        }),
      },
      control: {
        section: 'symbol',
        kind: 'switch',
        isShown: (subject) => subject.game.mode === 'lines' && othersOf(subject).length > 0,
        whenOn: (subject) => othersOf(subject).slice(0, 2),
      },
    },
    members: {
      path: 'symbol.group',
      name: bilingual('Members of the group', 'Membres du groupe'),
      value: ({ ids }, _, { group }) => group && { ids: group.map((member) => ids[member]!) },
      control: { section: 'group', kind: 'symbols', read: ({ symbol }) => symbol.group!, write: (ids) => ids },
    },
  },
  givesRole: isGroup,
  keepsOffReel: isGroup,
  // A group that has lost its last member, or its lines, is an ordinary symbol again.
  fitGame: (game, ordinary) =>
    patchSymbols(game, ({ group, pays = {} }) => {
      const members = group?.filter((id) => game.mode === 'lines' && ordinary.includes(id));
      return members && { group: unlessEmpty(members), pays };
    }),
  renameInGame: (game, replace) => patchSymbols(game, ({ group }) => group && { group: replace(group) }),
} satisfies LabRule;
