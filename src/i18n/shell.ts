import { bilingual } from './language.ts';

export const SHELL = bilingual(
  {
    disclaimer: 'Reelmath is educational. It offers no play, and is not tied to the makers of the games it explains.',
    pictures: 'Symbol pictures by',
    licensed: 'under',
    strayLink:
      'Part of this link is damaged, or comes from a newer version of the site. The figures it named show their starting state.',
    load: 'Loads this example into its figure',
  },
  {
    disclaimer:
      'Reelmath est un site éducatif. On n’y joue pas, et il n’a aucun lien avec les éditeurs des jeux qu’il explique.',
    pictures: 'Pictogrammes de',
    licensed: 'sous licence',
    strayLink:
      'Une partie de ce lien est abîmée, ou vient d’une version plus récente du site. Les figures concernées s’affichent dans leur état de départ.',
    load: 'Charge cet exemple dans sa figure',
  },
);
