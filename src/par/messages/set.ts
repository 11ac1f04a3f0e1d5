import { bilingual, listed } from '../../i18n/language.ts';
import { PAR } from './common.ts';

export const PAR_SET = bilingual(
  {
    ...PAR.en,
    setTitle: (games: number) => `PAR sheet · a set of ${games} games`,

    member: (letter: string, name: string, checksum: string) => `${letter}: ${name} · checksum ${checksum}`,
    sideBySide: 'Side by side',
    sampledSet:
      'A sampled figure has its 95% interval in brackets, and no difference, which would need an interval of its own.',
    rulesThatDiffer: 'Rules that differ',
    entriesThatDiffer: 'Rates, settings and counts that differ',
    stopsThatDiffer: 'Stops that differ from A’s, place by place',
    onlyIn: (letters: string[], sentence: string) => `In ${listed('en', letters)}: ${sentence}`,
    same: 'None.',
    table: 'Table',
    row: 'Row',
    column: 'Column',
  },
  {
    ...PAR.fr,
    setTitle: (games) => `Fiche PAR · une série de ${games} jeux`,

    member: (letter, name, checksum) => `${letter} : ${name} · empreinte ${checksum}`,
    sideBySide: 'Côte à côte',
    sampledSet:
      'Un chiffre estimé a son intervalle à 95 % entre parenthèses, mais pas d’écart : celui-ci demanderait son propre intervalle.',
    rulesThatDiffer: 'Règles qui diffèrent',
    entriesThatDiffer: 'Taux, réglages et exemplaires qui diffèrent',
    stopsThatDiffer: 'Arrêts qui diffèrent de ceux de A, place par place',
    onlyIn: (letters, sentence) => `Dans ${listed('fr', letters)} : ${sentence}`,
    same: 'Rien ne diffère.',
    table: 'Tableau',
    row: 'Ligne',
    column: 'Colonne',
  },
);
