import { bilingual } from '../../i18n/language.ts';

export const LAB_STARTS = bilingual(
  {
    label: 'Where to start',
    screen: ['Try a screen', 'Paint symbols and see what they pay.'],
    sheets: ['Bring my sheets', 'Read a paytable or strips from a spreadsheet.'],
    design: ['Design a game', 'From nothing to a target RTP and its variants.'] as [string, string],
    next: 'Next:',
    steps: {
      paytable: 'Set the reels, then paste your paytable',
      strips: 'Check the wilds and scatters in Symbols, then build the strips',
    },
    guide: 'Guide',
  },
  {
    label: 'Par où commencer',
    screen: ['Essayer un écran', 'Posez des symboles et voyez ce qu’ils paient.'],
    sheets: ['Apporter mes tableaux', 'Lisez des gains ou des bandes depuis un tableur.'],
    design: ['Concevoir un jeu', 'De zéro à un TRJ visé, avec ses variantes.'],
    next: 'Ensuite :',
    steps: {
      paytable: 'Réglez les rouleaux, puis collez votre table des gains',
      strips: 'Vérifiez les Wilds et les Scatters dans Symboles, puis construisez les bandes',
    },
    guide: 'Guide',
  },
);
