import { bilingual } from '../../i18n/language.ts';

export const PAYTABLE = bilingual(
  {
    unit: 'Show the table in',
    units: { lineBets: 'Line bets', bets: 'Total bets', money: 'Money' },
    per: { ways: 'per way, by length of run', lines: 'per line, by length of run' },
    noPay: 'pays nothing',
    runOf: (length: number, symbol: string) => `${symbol}, run of ${length}`,
  },
  {
    unit: 'Afficher la table en',
    units: { lineBets: 'Mises de ligne', bets: 'Mises totales', money: 'Argent' },
    per: { ways: 'par façon, selon la série', lines: 'par ligne, selon la série' },
    noPay: 'ne paie rien',
    runOf: (length, symbol) => `${symbol}, série de ${length}`,
  },
);
