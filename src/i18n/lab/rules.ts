import { bilingual } from '../language.ts';

export const LAB_RULES = bilingual(
  {
    sentences: {
      mode: 'Ways pay every path of matching symbols from the left; lines pay only the paths that are drawn.',
      wildFactors: 'What a way or line is worth when it holds several wilds with a factor.',
      wildsAlone: 'Whether a run needs one real copy of the symbol that it pays for.',
      lineWins: 'When wilds let one line be read as several symbols, it pays the best of them or all of them.',
      wildsExpand: 'Whether a reel that shows only a wild counts as holding the special symbol.',
      expansion: 'In free spins, a special symbol fills each reel that holds it and pays even across gaps.',
      grows: 'Each expansion stores a copy, which makes that column one cell taller next time.',
      wild: 'It stands for the ordinary symbols, and may multiply the ways or lines through it.',
      scatter: 'It pays or awards free spins by its count, anywhere on the screen.',
    },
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
    sentences: {
      mode: 'En façons, tout chemin de symboles identiques partant de la gauche paie ; en lignes, seuls les chemins tracés.',
      wildFactors: 'Ce que vaut une façon ou une ligne qui contient plusieurs Wilds à facteur.',
      wildsAlone: 'Une série doit-elle contenir un vrai exemplaire du symbole qu’elle paie ?',
      lineWins: 'Quand des Wilds donnent plusieurs lectures d’une ligne, elle paie la meilleure, ou bien toutes.',
      wildsExpand: 'Un rouleau qui ne montre qu’un Wild compte-t-il comme portant la figure spéciale ?',
      expansion:
        'Pendant les tours gratuits, une figure spéciale remplit ses rouleaux et paie même s’ils ne se suivent pas.',
      grows: 'Chaque expansion met un exemplaire en réserve : la colonne gagne une case pour la suivante.',
      wild: 'Il remplace les symboles ordinaires et peut multiplier les façons ou les lignes qui passent par lui.',
      scatter: 'Il paie ou donne des tours gratuits selon son nombre, où qu’il soit à l’écran.',
    },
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
