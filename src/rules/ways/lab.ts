import type { LabMode } from '../../explain/lab-rule.ts';
import { bilingual } from '../../i18n/language.ts';
import { quantity } from '../../i18n/quantity.ts';
import { isInCoins } from '../coins/lab.ts';
import { RUN_COLUMNS } from '../runs/lab.ts';
import { possibleWays } from './listing.ts';

export const waysMode: LabMode = {
  name: bilingual('Ways', 'Façons'),
  sentence: bilingual(
    'Ways pay every path of matching symbols from the left.',
    'En façons, tout chemin de symboles identiques partant de la gauche paie.',
  ),
  columns: RUN_COLUMNS,
  unit: (game) =>
    isInCoins(game)
      ? bilingual('In coins per way.', 'En jetons par façon.')
      : bilingual('In total bets per way.', 'En mises totales par façon.'),
  suspectRtp: bilingual(
    'Rates written for lines need the game set to lines, and rates in coins need the number of coins in a bet.',
    'Des taux prévus pour des lignes demandent un jeu à lignes ; des taux en jetons, le nombre de jetons par mise.',
  ),
  tally: { name: bilingual('Paying ways', 'Façons gagnantes'), of: (win) => Number(('ways' in win && win.ways) || 0) },
  paths: ({ heights }) => quantity('ways', possibleWays(heights)),
  heightsHint: bilingual(
    (ways: string) => `Room for ${ways} on a screen.`,
    (ways) => `Un écran peut contenir ${ways}.`,
  ),
};
