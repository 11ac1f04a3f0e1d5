import type { FactorRule } from '../engine/files.ts';
import type { Win } from '../engine/wins.ts';
import type { Caption, Term } from '../explain/formula.ts';
import { type Lang, bilingual, listed, plural } from './language.ts';
import { unitNoun } from './numbers.ts';

const CAPTIONS = bilingual<Record<Caption, string>>(
  {
    perWay: 'per way',
    perLine: 'per line',
    wildFactor: 'wild factor',
    freeFactor: 'free-spin factor',
    bet: 'bet',
    lineBet: 'line bet',
    wildsOnly: 'wilds only',
    weighted: 'ways with their factors',
    cost: 'cost',
    won: 'won',
    net: 'net',
    screens: 'screens',
    allScreens: 'in all',
    chance: 'chance',
    rtp: 'RTP',
    paidSpin: 'paid spin',
    awardedPerSpin: 'awarded per spin',
  },
  {
    perWay: 'par façon',
    perLine: 'par ligne',
    wildFactor: 'facteur du Wild',
    freeFactor: 'facteur du bonus',
    bet: 'mise',
    lineBet: 'mise de ligne',
    wildsOnly: 'Wilds seuls',
    weighted: 'façons, facteurs compris',
    cost: 'coût',
    won: 'gain',
    net: 'net',
    screens: 'écrans',
    allScreens: 'en tout',
    chance: 'probabilité',
    rtp: 'TRJ',
    paidSpin: 'tour payant',
    awardedPerSpin: 'accordé par tour',
  },
);

export const WORKING = bilingual(
  {
    reel: (reel: number) => `reel ${reel}`,
    ways: (name: string, length: number) => `${name}: run of ${length}`,
    line: (name: string, line: number, length: number) => `Line ${line}, ${name}: run of ${length}`,
    scatter: (name: string, count: number) => `${name}: ${count} anywhere on the screen`,
    expansion: (name: string, reels: number[]) =>
      `${name}: expands on ${plural('en', reels.length, 'reel', 'reels')} ${listed('en', reels)}`,
    factorRules: {
      sum: 'Factors add',
      product: 'Factors multiply',
      highest: 'Highest factor only',
    } satisfies Record<FactorRule, string>,
  },
  {
    reel: (reel) => `rouleau ${reel}`,
    ways: (name, length) => `${name} : série de ${length}`,
    line: (name, line, length) => `Ligne ${line}, ${name} : série de ${length}`,
    scatter: (name, count) => `${name} : ${count} à l’écran`,
    expansion: (name, reels) =>
      `${name} : expansion sur ${plural('fr', reels.length, 'le rouleau', 'les rouleaux')} ${listed('fr', reels)}`,
    factorRules: {
      sum: 'Les facteurs s’additionnent',
      product: 'Les facteurs se multiplient',
      highest: 'Seul le plus fort compte',
    },
  },
);

/** The words that go with a term's figure: `bets per way`, `line bet`. */
export function termWords(term: Term, lang: Lang): string {
  return [unitNoun(term, lang), term.caption && CAPTIONS[lang][term.caption]].filter(Boolean).join(' ');
}

export function winTitle(win: Win, name: string, lang: Lang): string {
  const say = WORKING[lang];
  switch (win.kind) {
    case 'ways':
      return say.ways(name, win.length);
    case 'line':
      return say.line(name, win.line, win.length);
    case 'scatter':
      return say.scatter(name, win.count);
    case 'expansion':
      return say.expansion(name, win.reels);
  }
}
