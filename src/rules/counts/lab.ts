import type { LabMode, PayColumns } from '../../explain/lab-rule.ts';
import { bilingual, plural } from '../../i18n/language.ts';
import { isInCoins } from '../coins/lab.ts';

const USUAL_COUNTS = [5, 8, 12];

const COUNT_COLUMNS: PayColumns = {
  caption: bilingual('Rates by number of cells', 'Taux selon le nombre de cases'),
  name: bilingual(
    (count: number) => `${count} ${plural('en', count, 'cell', 'cells')}`,
    (count) => `${count} ${plural('fr', count, 'case', 'cases')}`,
  ),
  rateName: bilingual(
    (count: number) => `Rate for a count of ${count}`,
    (count) => `Taux pour un nombre de ${count}`,
  ),
  shown({ symbols, heights }, asked = []) {
    const cells = heights.reduce((total, height) => total + height);
    const listed = [...asked, ...symbols.flatMap(({ pays = {} }) => Object.keys(pays).map(Number))];
    const counts = listed.length > 0 ? listed : USUAL_COUNTS.map((count) => Math.min(count, cells));
    return [...new Set(counts)].sort((a, b) => a - b);
  },
  fit: (rates) => rates,
  spelledOut(rates, last) {
    const all = { ...rates };
    for (let count = 2; count <= last; count++) if (count - 1 in all) all[count] ??= all[count - 1]!;
    return all;
  },
  countsCells: true,
};

/** What the modes that count cells share. In their example, a count pays as many bets. */
export function countMode(own: Pick<LabMode, 'name' | 'sentence'>): LabMode {
  return {
    ...own,
    example: { symbols: [{ id: 'fish', pays: { 3: 3, 4: 4, 5: 5 } }] },
    columns: COUNT_COLUMNS,
    unit: (game) =>
      bilingual(
        `In ${isInCoins(game) ? 'coins' : 'total bets'}. A count takes the highest entry not above it.`,
        `En ${isInCoins(game) ? 'jetons' : 'mises totales'}. Chaque nombre prend le plus haut palier qu’il atteint.`,
      ),
    suspectRtp: bilingual(
      'Columns are numbers of cells, not lengths of run, and rates in coins need the number of coins in a bet.',
      'Les colonnes comptent des cases, et non la longueur d’une série ; des taux en jetons demandent le nombre de jetons par mise.',
    ),
    tally: {
      name: bilingual('Cells that pay', 'Cases payantes'),
      of: (win) => (win.kind === 'anywhere' || win.kind === 'cluster' ? win.count : 0),
    },
  };
}
