import type { Causes } from '../../engine/added.ts';
import { bilingual } from '../../i18n/language.ts';
import { type Sentences, clipped } from '../../i18n/sentences.ts';

export const groupsProblems = bilingual<Sentences<Causes['groups']>>(
  {
    'empty-group': () => 'A group needs at least one member. List the ids of its symbols.',
    'bad-member': ({ id }) =>
      `“${clipped(id)}” cannot be in a group. Choose symbols with pays that are not wilds, scatters or groups.`,
    'group-lands': ({ id }) => `“${clipped(id)}” is a group, and never lands. Put one of its members here.`,
  },
  {
    'empty-group': () => 'Un groupe compte au moins un membre. Donnez les identifiants de ses symboles.',
    'bad-member': ({ id }) =>
      `« ${clipped(id)} » ne peut pas entrer dans un groupe. Choisissez des symboles payants qui ne soient ni Wilds, ni Scatters, ni groupes.`,
    'group-lands': ({ id }) => `« ${clipped(id)} » est un groupe, et ne tombe jamais. Mettez ici l’un de ses membres.`,
  },
);
