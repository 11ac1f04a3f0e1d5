import { type Lang, bilingual } from '../../i18n/language.ts';
import { RULE_SWEEPS } from '../../rulebook/lab.ts';

export const LAB_WHAT_IF = bilingual(
  {
    title: 'A against B',
    intro: 'Pin the present state as A. Whatever you change after that, in any tab, is B.',
    repin: 'Pin B as the new A',
    swap: 'Swap A and B',
    back: 'Go back to A',
    unpin: 'Stop comparing',
    changed: 'What was changed',
    setting: 'Setting',
    same: 'B is still the same as A. Change anything, in any tab.',
    more: (count: number) => `And ${count} more.`,
    effect: 'What it did',
    effectHint: 'Each symbol’s pay is in total bets, over the whole round and before any cap.',
    figure: 'Figure',
    difference: 'B − A',
    total: 'Round (bets)',
    won: 'Won',
    cost: 'Cost',
    net: 'Net',
    sweep: 'Sweep one value',
    sweepHint: 'The present round, played again for each value.',
    vary: 'Vary',
    kinds: {
      count: 'Copies of a symbol',
      height: 'A reel’s height',
    },
    on: 'On',
    everyReel: 'Every reel',
    reel: (reel: number) => `Reel ${reel}`,
    remarks: {
      count: 'Copies go on empty cells first, then over other symbols.',
      height: 'Added cells are empty. Heights that would change another setting are left out.',
    },
    payInBets: 'Pay (bets)',
    chart: 'What the round pays',
    table: 'The same, exactly. Press a value to use it.',
    use: (what: string, value: number) => `${what}: use ${value}`,
  },
  {
    title: 'A contre B',
    intro: 'Épinglez l’état actuel en A. Tout ce que vous changez ensuite, dans n’importe quel onglet, forme B.',
    repin: 'Faire de B le nouveau A',
    swap: 'Échanger A et B',
    back: 'Revenir à A',
    unpin: 'Cesser de comparer',
    changed: 'Ce qui a changé',
    setting: 'Réglage',
    same: 'B est encore identique à A. Modifiez ce que vous voulez, dans n’importe quel onglet.',
    more: (count) => `Et ${count} de plus.`,
    effect: 'Ce que cela donne',
    effectHint: 'Le gain de chaque symbole est en mises totales, sur toute la partie et avant plafond.',
    figure: 'Grandeur',
    difference: 'B − A',
    total: 'Partie (mises)',
    won: 'Gain',
    cost: 'Coût',
    net: 'Net',
    sweep: 'Faire varier une valeur',
    sweepHint: 'La partie en cours, rejouée pour chaque valeur.',
    vary: 'Valeur',
    kinds: {
      count: 'Exemplaires d’un symbole',
      height: 'Hauteur d’un rouleau',
    },
    on: 'Sur',
    everyReel: 'Tous les rouleaux',
    reel: (reel) => `Rouleau ${reel}`,
    remarks: {
      count: 'Les exemplaires vont d’abord dans les cases vides, puis sur les autres symboles.',
      height: 'Les cases ajoutées sont vides. Les hauteurs qui changeraient un autre réglage sont écartées.',
    },
    payInBets: 'Gain (mises)',
    chart: 'Gain de la partie',
    table: 'Les valeurs exactes. Appuyez sur l’une d’elles pour l’adopter.',
    use: (what, value) => `${what} : prendre ${value}`,
  },
);

export function describeSweep(kind: string, lang: Lang): { name: string; remark: string } {
  const { kinds, remarks } = LAB_WHAT_IF[lang];
  const ofRule = RULE_SWEEPS[kind];
  if (ofRule) return { name: ofRule.name[lang], remark: ofRule.remark[lang] };
  return { name: kinds[kind as keyof typeof kinds], remark: remarks[kind as keyof typeof remarks] };
}
