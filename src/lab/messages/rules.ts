import { bilingual } from '../../i18n/language.ts';

export const LAB_RULES = bilingual(
  {
    modeSentence: 'Ways pay every path of matching symbols from the left; lines pay only the paths that are drawn.',
    example: 'Example',
    wildsAndLines: 'Wilds and lines',
    overridden: 'This round comes with rules of its own, shown here. Changing one sets it for the game.',
    freeSpins: 'Free spins',
    freeSpinsHint: 'A scatter awards them: see Symbols.',
    limits: 'Cap and buy',
    limitsHint:
      'Both are in total bets. A round ends when it reaches the cap; a buy pays for a screen that starts the bonus.',
    none: 'none',
    about: 'About this game',
    aboutHint:
      'Nothing here changes a figure. Mark what is published, assumed or unknown, and it shows beside the result.',
    title: 'Title',
    roundNotes: 'Notes on this round',
    mark: 'Mark a setting',
    pick: 'Choose…',
    unmarked: 'no mark',
  },
  {
    modeSentence:
      'En façons, tout chemin de symboles identiques partant de la gauche paie ; en lignes, seuls les chemins tracés.',
    example: 'Exemple',
    wildsAndLines: 'Wilds et lignes',
    overridden: 'Cette partie a ses propres règles, affichées ici. En changer une la fixe pour le jeu.',
    freeSpins: 'Tours gratuits',
    freeSpinsHint: 'C’est un Scatter qui les donne : voyez Symboles.',
    limits: 'Plafond et achat',
    limitsHint:
      'Tous deux en mises totales. La partie s’arrête au plafond ; un achat paie un écran qui déclenche le bonus.',
    none: 'aucun',
    about: 'À propos de ce jeu',
    aboutHint:
      'Rien ici ne change un chiffre. Notez ce qui est publié, supposé ou inconnu : cela s’affiche près du résultat.',
    title: 'Titre',
    roundNotes: 'Notes sur cette partie',
    mark: 'Qualifier un réglage',
    pick: 'À choisir…',
    unmarked: 'sans mention',
  },
);
