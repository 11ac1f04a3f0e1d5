import { type Lang, bilingual } from '../i18n/language.ts';
import { unitNoun } from '../i18n/numbers.ts';
import type { Caption, Term } from './formula.ts';

const CAPTIONS = bilingual<Record<Caption, string>>(
  {
    perWay: 'per way',
    perLine: 'per line',
    wildFactor: 'wild factor',
    freeFactor: 'free-spin factor',
    stepFactor: 'step factor',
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
    stepFactor: 'facteur de l’étape',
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

export const WORKING = bilingual({ reel: (reel: number) => `reel ${reel}` }, { reel: (reel) => `rouleau ${reel}` });

/** The words that go with a term's figure: `bets per way`, `line bet`. */
export function termWords(term: Term, lang: Lang): string {
  return [unitNoun(term, lang), term.caption && CAPTIONS[lang][term.caption]].filter(Boolean).join(' ');
}
