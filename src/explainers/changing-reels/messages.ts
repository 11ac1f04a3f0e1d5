import { bilingual } from '../../i18n/language.ts';

export const CHANGING = bilingual(
  {
    height: 'Height',
    cells: 'Cells',
    weight: 'Weight of each height',
    high: (height: number) => `${height} high`,
    mean: 'Mean',
    median: 'Median',
    rarity: 'Maximum: 1 spin in',
    bands: 'Share of spins, by number of ways',

    meanProduct: 'The mean heights multiply.',
    belowMean: (share: string) =>
      `${share} of spins have fewer ways than the mean. Exact: every choice of heights is counted.`,
    fills: 'A wild fills its reel',
    bothEnds: 'Runs pay from both ends',
    winningWays: 'Winning ways',
    withoutRule: 'The figures before an arrow are those of the same screen without the rule.',
    rate: (length: number) => `Run of ${length}: bets`,
    leftRtp: 'RTP from the left',
    bothRtp: 'RTP from both ends',
    cycle: 'The 32 screens, with what each one pays',
    fromLeft: 'Pays from the left',
    fromRight: 'Pays from the right',
  },
  {
    height: 'Hauteur',
    cells: 'Cases',
    weight: 'Poids de chaque hauteur',
    high: (height) => `${height} cases`,
    mean: 'Moyenne',
    median: 'Médiane',
    rarity: 'Maximum : 1 tour sur',
    bands: 'Part des tours, selon leurs façons',

    meanProduct: 'On multiplie les hauteurs moyennes.',
    belowMean: (share) =>
      `${share} des tours ont moins de façons que la moyenne. Le calcul est exact : il passe par tous les choix de hauteurs.`,
    fills: 'Un Wild remplit son rouleau',
    bothEnds: 'Les séries paient dans les deux sens',
    winningWays: 'Façons gagnantes',
    withoutRule: 'Avant la flèche : ce que donne le même écran sans la règle.',
    rate: (length) => `Série de ${length} : mises`,
    leftRtp: 'TRJ depuis la gauche',
    bothRtp: 'TRJ dans les deux sens',
    cycle: 'Les 32 écrans, et le gain de chacun',
    fromLeft: 'Paie depuis la gauche',
    fromRight: 'Paie depuis la droite',
  },
);
