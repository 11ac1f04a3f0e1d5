import { bilingual } from './language.ts';

export const SHELL = bilingual(
  {
    disclaimer: 'Reelmath is educational. It offers no play, and is not tied to the makers of the games it explains.',
    pictures: 'Symbol pictures by Lorc, Delapouite and others at',
    licensed: 'under',
    strayLink:
      'Part of this link is damaged, or comes from a newer version of the site. The figures it named show their starting state.',
    noScript: 'JavaScript is off, so each figure shows its first example and cannot be changed.',
    readHere: 'Read this page in English',
    search: 'Search',
    searchHint: 'Wild, run, line bet…',
    close: 'Close',
    results: 'Results:',
    noResult: 'Nothing found. Try a shorter word, or the glossary.',
    searchFailed: 'The search index could not be loaded.',
    updated: 'A new version of Reelmath is ready. Your work is kept.',
    reload: 'Reload',
    later: 'Later',
    shareImage: 'A grid of fish, with the ways between them drawn and counted',
    backToText: 'Back to the text',
    load: 'Loads this example into its figure',
  },
  {
    disclaimer:
      'Reelmath est un site éducatif. On n’y joue pas, et il n’a aucun lien avec les éditeurs des jeux qu’il explique.',
    pictures: 'Pictogrammes de Lorc, Delapouite et d’autres auteurs de',
    licensed: 'sous licence',
    strayLink:
      'Une partie de ce lien est abîmée, ou vient d’une version plus récente du site. Les figures concernées s’affichent dans leur état de départ.',
    noScript: 'JavaScript est désactivé : chaque figure montre son premier exemple et ne peut pas être modifiée.',
    readHere: 'Lire cette page en français',
    search: 'Rechercher',
    searchHint: 'Wild, série, mise de ligne…',
    close: 'Fermer',
    results: 'Résultats :',
    noResult: 'Aucun résultat. Essayez un mot plus court, ou le glossaire.',
    searchFailed: 'L’index de recherche n’a pas pu être chargé.',
    updated: 'Une nouvelle version de Reelmath est prête. Votre travail est conservé.',
    reload: 'Recharger',
    later: 'Plus tard',
    shareImage: 'Une grille de poissons, dont les façons sont tracées et comptées',
    backToText: 'Revenir au texte',
    load: 'Charge cet exemple dans sa figure',
  },
);
