import type { Causes, Reasons } from '../../engine/added.ts';
import { bilingual } from '../../i18n/language.ts';
import { type Sentences, clipped } from '../../i18n/sentences.ts';

export const expansionProblems = bilingual<Sentences<Causes['expansion']>>(
  {
    'not-ordinary': ({ id }) =>
      `“${clipped(id)}” cannot be the special symbol. Choose one with pays that is neither wild nor scatter.`,
    'grows-below-height': ({ height }) => `Columns cannot grow to less than they start with. Write ${height} or more.`,
    'special-needed': () => 'Free spins in this game need a special symbol. Name one.',
  },
  {
    'not-ordinary': ({ id }) =>
      `« ${clipped(id)} » ne peut pas être la figure spéciale. Choisissez un symbole payant qui ne soit ni Wild ni Scatter.`,
    'grows-below-height': ({ height }) =>
      `Une colonne ne peut pas finir plus basse qu’elle ne commence. Écrivez ${height} ou plus.`,
    'special-needed': () => 'Les tours gratuits de ce jeu demandent une figure spéciale. Indiquez-la.',
  },
);

export const expansionReasons = bilingual<Sentences<Reasons['expansion']>>(
  {
    'unknown-special-weights': () =>
      'The result depends on the chance of each special symbol, which is unknown. Give the symbols a specialWeight above 0.',
    'growing-columns': () =>
      'Columns grow during the free spins, so each spin depends on those before it, and this figure is beyond calculation. Sampling can estimate it.',
  },
  {
    'unknown-special-weights': () =>
      'Le résultat dépend des chances de chaque figure spéciale, et on les ignore. Donnez aux symboles un specialWeight supérieur à 0.',
    'growing-columns': () =>
      'Les colonnes grandissent pendant les tours gratuits, si bien que chaque tour dépend des précédents : ce chiffre échappe au calcul. Un échantillon peut l’estimer.',
  },
);
