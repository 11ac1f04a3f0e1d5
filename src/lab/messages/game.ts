import { bilingual } from '../../i18n/language.ts';

/** The forms for reels, the paytable and symbols. */
export const LAB_GAME = bilingual(
  {
    height: 'Height',
    reelsHint: 'A new reel copies the last one, and the longer run pays the same rate until you change it.',
    earlier: 'Move earlier',
    later: 'Move later',
    sheetHint: 'Arrow keys move from cell to cell. Paste a block from your spreadsheet, with or without its names.',
    cell: (row: string, column: string) => `${row}, ${column}`,
    cellError: (cell: string, why: string) => `${cell}: ${why}`,
    blockTooLarge: 'The pasted block runs past the edge of the table.',
    shorter: 'Show shorter runs',
    importPays: 'Paste or import a paytable',
    addSymbol: 'Add a symbol',
    editing: 'Symbol to edit',
    id: 'Id, as in files',
    noPicture: 'From its id',
    removeSymbol: 'Remove this symbol',
  },
  {
    height: 'Hauteur',
    reelsHint:
      'Un nouveau rouleau copie le dernier ; la série plus longue paie le même taux tant que vous n’y touchez pas.',
    earlier: 'Avancer',
    later: 'Reculer',
    sheetHint: 'Les flèches passent d’une case à l’autre. Collez un bloc de votre tableur, avec ou sans ses noms.',
    cell: (row, column) => `${row}, ${column}`,
    cellError: (cell, why) => `${cell} : ${why}`,
    blockTooLarge: 'Le bloc collé dépasse du tableau.',
    shorter: 'Afficher les séries plus courtes',
    importPays: 'Coller ou importer une table',
    addSymbol: 'Ajouter un symbole',
    editing: 'Symbole à modifier',
    id: 'Identifiant',
    noPicture: 'Selon l’identifiant',
    removeSymbol: 'Retirer ce symbole',
  },
);
