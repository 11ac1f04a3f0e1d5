import { bilingual } from '../../i18n/language.ts';
import type { Assumption } from './assumptions.ts';

export const ASSUMPTIONS = bilingual(
  {
    title: 'Rules that nobody publishes',
    chosen: 'A calculation needs an answer, so we picked one. Change it to match the game’s own help.',
    restsOn: (topics: string) => `This result depends on ${topics}.`,
    topics: {
      bookWild: 'whether the book stands in for other symbols',
      needsRealCopy: 'whether wilds can win with no real copy',
      wildsExpand: 'whether wilds count towards an expansion',
      bestWinOnly: 'whether a line pays only its best win',
      lineShapes: 'the shapes and order of the lines',
      bookPrizes: 'the book’s scatter prizes',
      retrigger: 'how many spins more books add',
    } satisfies Record<Assumption, string>,
    switches: {
      bookWild: 'The book stands in for other symbols',
      needsRealCopy: 'A win needs one real copy of its symbol',
      wildsExpand: 'Wilds count towards an expansion',
      bestWinOnly: 'A line pays only its best win',
    },
  },
  {
    title: 'Les règles que personne ne publie',
    chosen: 'Pour calculer, il a fallu trancher. Corrigez ces choix d’après l’aide du jeu.',
    restsOn: (topics) => `Ce résultat tient à ce que l’on suppose sur ${topics}.`,
    topics: {
      bookWild: 'le rôle de Wild du livre',
      needsRealCopy: 'les gains faits de Wilds seuls',
      wildsExpand: 'le rôle des Wilds dans l’expansion',
      bestWinOnly: 'le cumul des gains d’une même ligne',
      lineShapes: 'le tracé et l’ordre des lignes',
      bookPrizes: 'les gains du livre en Scatter',
      retrigger: 'les tours qu’ajoutent de nouveaux livres',
    },
    switches: {
      bookWild: 'Le livre remplace les autres symboles',
      needsRealCopy: 'Un gain exige un vrai exemplaire de son symbole',
      wildsExpand: 'Les Wilds comptent pour l’expansion',
      bestWinOnly: 'Une ligne ne paie que son meilleur gain',
    },
  },
);
