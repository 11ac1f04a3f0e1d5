import { bilingual } from '../../i18n/language.ts';

export const LAB_SCREEN = bilingual(
  {
    spins: 'Spins of the round',
    addSpin: 'Add a free spin',
    noSpins: 'Free spins can be added once scatters award them.',
    removeSpin: 'Remove this spin',
    notPlayed: 'not played',
    clear: 'Clear the screen',
    notation: 'Or type it: reels between bars, a dot for an empty cell',
    noSymbols: 'This game has no paying symbol yet.',
    toPaytable: 'Type or paste a paytable',
    stakeUnit: 'Stake set as',
    stakeUnits: { bet: 'Total bet', lineBet: 'Line bet' },
    tryOne: 'Or start from a question',
    questions: {
      wild: 'What does one more wild add?',
      stores: 'Golden Sands: what is one stored copy worth?',
      lines: 'Book of Ra: 5 lines or 10?',
    },
  },
  {
    spins: 'Tours de la partie',
    addSpin: 'Ajouter un tour gratuit',
    noSpins: 'Vous pourrez ajouter des tours gratuits dès que des Scatters en donneront.',
    removeSpin: 'Retirer ce tour',
    notPlayed: 'non joué',
    clear: 'Vider l’écran',
    notation: 'Ou tapez-le : une barre entre les rouleaux, un point par case vide',
    noSymbols: 'Ce jeu n’a pas encore de symbole payant.',
    toPaytable: 'Saisir ou coller une table des gains',
    stakeUnit: 'Mise exprimée en',
    stakeUnits: { bet: 'Mise totale', lineBet: 'Mise de ligne' },
    tryOne: 'Ou partez d’une question',
    questions: {
      wild: 'Que rapporte un Wild de plus ?',
      stores: 'Golden Sands : que vaut un exemplaire en réserve ?',
      lines: 'Book of Ra : 5 lignes ou 10 ?',
    },
  },
);
