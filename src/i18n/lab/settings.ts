import type { Place, Topic } from '../../lab/differences.ts';
import { type Lang, bilingual } from '../language.ts';
import { WORKING } from '../working.ts';

// One name for each setting, shared by its form, the list of changes and the game's standing.

type Placed = 'line' | 'rate' | 'scatterPay' | 'scatterSpins' | 'cells' | 'base' | 'free' | 'baseOrder' | 'freeOrder';

export const SETTINGS = bilingual(
  {
    mode: 'Wins are counted by',
    heights: 'Heights',
    coinsPerBet: 'Coins per bet',
    wildFactors: 'Several wild factors',
    wildsAlone: 'Wilds alone can win',
    wildsExpand: 'Wilds join an expansion',
    lineWins: 'A line pays',
    freeFactor: 'Free-spin factor',
    limit: 'Most free spins in a round',
    expansion: 'Expanding special symbol',
    grows: 'Columns grow',
    growsTo: 'Tallest column',
    cap: 'Cap',
    buyCost: 'Cost of a buy',
    symbol: 'In the game',
    order: 'Order of the symbols',
    wild: 'Wild',
    scatter: 'Scatter',
    factor: 'Wild factor',
    wildReels: 'Only on reels',
    except: 'Does not stand for',
    weight: 'Special weight',
    bet: 'Total bet (€)',
    activeLines: 'Active lines',
    beginning: 'The round begins',
    special: 'Special symbol',
    spinsLeft: 'Free spins left',
    stored: 'Stored copies',
    paySoFar: 'Pay so far (bets)',
    screens: 'Screens',
    lines: 'Paylines',
    symbols: 'Symbols and rates',
    pays: 'Rates',
    scatterPays: 'Scatter pays',
    freeSpins: 'Free spins',
    strips: 'Strips',
  } satisfies Record<Exclude<Topic, Placed>, string> & Record<string, string>,
  {
    mode: 'Les gains se comptent en',
    heights: 'Hauteurs',
    coinsPerBet: 'Jetons par mise',
    wildFactors: 'Cumul des facteurs',
    wildsAlone: 'Des Wilds seuls peuvent gagner',
    wildsExpand: 'Les Wilds comptent pour l’expansion',
    lineWins: 'Une ligne paie',
    freeFactor: 'Facteur du bonus',
    limit: 'Tours gratuits au plus',
    expansion: 'Figure spéciale extensible',
    grows: 'Les colonnes grandissent',
    growsTo: 'Hauteur maximale',
    cap: 'Plafond',
    buyCost: 'Prix de l’achat',
    symbol: 'Dans le jeu',
    order: 'Ordre des symboles',
    wild: 'Wild',
    scatter: 'Scatter',
    factor: 'Facteur du Wild',
    wildReels: 'Limité aux rouleaux',
    except: 'Ne remplace pas',
    weight: 'Poids au tirage',
    bet: 'Mise totale (€)',
    activeLines: 'Lignes actives',
    beginning: 'La partie commence',
    special: 'Figure spéciale',
    spinsLeft: 'Tours gratuits restants',
    stored: 'Exemplaires en réserve',
    paySoFar: 'Déjà gagné (mises)',
    screens: 'Écrans',
    lines: 'Lignes de gain',
    symbols: 'Symboles et taux',
    pays: 'Taux',
    scatterPays: 'Gains en Scatter',
    freeSpins: 'Tours gratuits',
    strips: 'Bandes',
  },
);

export type SettingName = keyof (typeof SETTINGS)['en'];

const PLACED = bilingual<Record<Placed, (...at: number[]) => string>>(
  {
    line: (line) => `Line ${line}`,
    rate: (length) => `Rate for a run of ${length}`,
    scatterPay: (count) => `Pay for ${count}`,
    scatterSpins: (count) => `Free spins for ${count}`,
    cells: (screen, reel) => `Screen ${screen}, reel ${reel}`,
    base: (reel) => (reel ? `Copies on strip ${reel}` : 'Strips'),
    free: (reel) => (reel ? `Copies on free-spin strip ${reel}` : 'Free-spin strips'),
    baseOrder: (reel) => `Order of strip ${reel}`,
    freeOrder: (reel) => `Order of free-spin strip ${reel}`,
  },
  {
    line: (line) => `Ligne ${line}`,
    rate: (length) => `Taux de la série de ${length}`,
    scatterPay: (count) => `Gain pour ${count}`,
    scatterSpins: (count) => `Tours gratuits pour ${count}`,
    cells: (screen, reel) => `Écran ${screen}, rouleau ${reel}`,
    base: (reel) => (reel ? `Exemplaires sur la bande ${reel}` : 'Bandes'),
    free: (reel) => (reel ? `Exemplaires sur la bande ${reel} du bonus` : 'Bandes du bonus'),
    baseOrder: (reel) => `Ordre de la bande ${reel}`,
    freeOrder: (reel) => `Ordre de la bande ${reel} du bonus`,
  },
);

/** The values that a setting may take, as files write them. */
const WORDS = bilingual<Record<string, string>>(
  {
    true: 'Yes',
    false: 'No',
    ways: 'Ways',
    lines: 'Lines',
    unknown: 'Unknown',
    best: 'Its best win',
    all: 'Every win',
    paid: 'On a paid spin',
    bought: 'With a buy',
    bonus: 'Inside the bonus',
    ...WORKING.en.factorRules,
  },
  {
    true: 'Oui',
    false: 'Non',
    ways: 'Façons',
    lines: 'Lignes',
    unknown: 'Inconnu',
    best: 'Son meilleur gain',
    all: 'Tous ses gains',
    paid: 'Par un tour payant',
    bought: 'Par un achat',
    bonus: 'En plein bonus',
    ...WORKING.fr.factorRules,
  },
);

export function wordFor(value: string | boolean, lang: Lang): string {
  return WORDS[lang][String(value)]!;
}

export function describeSetting({ topic, at = [] }: Place, lang: Lang): string {
  return topic in PLACED[lang] ? PLACED[lang][topic as Placed](...at) : SETTINGS[lang][topic as SettingName];
}
