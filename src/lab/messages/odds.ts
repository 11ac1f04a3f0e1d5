import type { GameFile } from '../../engine/files.ts';
import { type Lang, bilingual, plural } from '../../i18n/language.ts';
import { formatWhole } from '../../i18n/numbers.ts';
import { FIGURE_NAMES, formatDecimal, formatPercent } from '../../odds/figure-messages.ts';
import { describeOddsProblem } from '../../odds/messages.ts';
import { awardsFreeSpins } from '../../rules/scatters/rule.ts';
import type { OddsProblem, Reason } from '../../solver/reasons.ts';
import type { FigureId, FigureUnit, Scope } from '../odds/rows.ts';

export const LAB_ODDS = bilingual(
  {
    names: {
      rtp: FIGURE_NAMES.en.rtp,
      rtpLow: 'RTP, at least',
      rtpHigh: 'RTP, at most',
      baseRtp: 'RTP of the paid spin',
      freeRtp: 'RTP of the free spins',
      hitRate: FIGURE_NAMES.en.hitRate,
      triggerRate: 'Trigger rate',
      bonusSpins: 'Mean length of a bonus',
      bonusPay: 'Mean pay of a bonus',
      buyRtp: 'Return of a buy',
      baseMaxPay: 'Top pay of a spin',
      baseSd: 'Standard deviation of a spin',
      roundSd: 'Standard deviation of a round',
      capRate: 'Rounds that reach the cap',
      maxPay: 'Top pay seen',
    } satisfies Record<FigureId, string>,
    scopes: {
      paid: 'paid spin only',
      bonus: 'free spins only',
      round: 'with free spins',
    } satisfies Record<Scope, string>,
    units: {
      bets: (value: number) => plural('en', value, 'bet', 'bets'),
      spins: (value: number) => plural('en', value, 'spin', 'spins'),
    },
    exact: 'exact',
    sampled: 'sampled',
    unavailable: 'unavailable',
    pending: 'working…',
    beforeCap: 'before the cap',
    withCap: 'with the cap',
    noCap: 'no cap',
    noFreeSpins: 'no free spins',
    oneIn: (count: string) => `1 in ${count}`,
    points: (value: number) => plural('en', Math.abs(value), 'point', 'points'),
    figure: 'Figure',
    value: 'Value',
    basis: 'Basis',
    comparison: 'What it did to the odds',
    exactTitle: 'Exact figures',
    counted: (cycle: string) => `Counted over all ${cycle} screens`,
    everyLine: ', with every line active',
    learn: 'How these are worked out',
    fraction: 'These figures are shown rounded. The RTP in full, in bets returned for each bet:',
    failed: 'The calculation stopped before it had an answer. The browser may be short of memory.',
    retry: 'Try again',
    seeWhy: 'see why',
    whySoHigh: 'why so high?',
    suspectRtp: {
      ways: 'This game pays back at least twice its bet, so check its units. Rates written for lines need the game set to lines, and rates in coins need the number of coins in a bet.',
      lines:
        'This game pays back at least twice its bet, so check its units. Rates are read as line bets, and scatter prizes as total bets.',
    },
    idle: (names: string) => `On the strips with no rates and no role, so counted as empty: ${names}.`,
    toReels: 'Ways or lines',
    toPaytable: 'Rates and coins',
    toSymbols: 'Choose a role',
    equalWeights: 'Give every symbol the same chance',
    toSimulation: 'Go to the simulation',
    contributions: 'Where the RTP comes from',
    runOf: (length: number) => `Run of ${length}`,
    scatter: 'Scatter',
    freeSpins: 'Free spins',
    contributionsHint: 'Symbols count on the paid spin only.',
    distribution: 'Wins of the paid spin, by size',
    paysNothing: (share: string) => `${share} of paid spins pay nothing.`,
    bandAxis: 'Pay in bets, from',
    band: (from: string, under: string) => `${from} to under ${under}`,
    ofSpins: 'Share of spins',
    ofRtp: 'RTP that they bring',
    specials: 'What each special symbol is worth',
    chance: 'Chance',
    ifAlways: 'RTP if always special',
    realName: (real: string) =>
      `The strips of ${real} are not published. These figures belong to the strips entered here, and say nothing of the real game.`,
    reasons: {
      'unknown-wild-factors': 'The game does not say how wild factors combine, and the result depends on it.',
      'unknown-special-weights':
        'The game does not say how likely each special symbol is, and the result depends on it.',
    } as Partial<Record<OddsProblem['code'], string>>,
  },
  {
    names: {
      rtp: FIGURE_NAMES.fr.rtp,
      rtpLow: 'TRJ, au moins',
      rtpHigh: 'TRJ, au plus',
      baseRtp: 'TRJ du tour payant',
      freeRtp: 'TRJ des tours gratuits',
      hitRate: FIGURE_NAMES.fr.hitRate,
      triggerRate: 'Fréquence du bonus',
      bonusSpins: 'Durée moyenne d’un bonus',
      bonusPay: 'Gain moyen d’un bonus',
      buyRtp: 'Retour d’un achat',
      baseMaxPay: 'Gain maximal d’un tour',
      baseSd: 'Écart type d’un tour',
      roundSd: 'Écart type d’une partie',
      capRate: 'Parties plafonnées',
      maxPay: 'Plus gros gain observé',
    },
    scopes: { paid: 'tour payant seul', bonus: 'tours gratuits seuls', round: 'tours gratuits compris' },
    units: {
      bets: (value) => plural('fr', value, 'mise', 'mises'),
      spins: (value) => plural('fr', value, 'tour', 'tours'),
    },
    exact: 'exact',
    sampled: 'estimé',
    unavailable: 'indisponible',
    pending: 'calcul…',
    beforeCap: 'avant plafond',
    withCap: 'plafond compris',
    noCap: 'sans plafond',
    noFreeSpins: 'sans tours gratuits',
    oneIn: (count) => `1 sur ${count}`,
    points: (value) => plural('fr', Math.abs(value), 'point', 'points'),
    figure: 'Grandeur',
    value: 'Valeur',
    basis: 'Nature',
    comparison: 'L’effet sur les probabilités',
    exactTitle: 'Chiffres exacts',
    counted: (cycle) => `Sur tous les écrans du cycle (${cycle})`,
    everyLine: ', toutes lignes actives',
    learn: 'Comprendre ces calculs',
    fraction: 'Ces chiffres sont arrondis à l’affichage. Voici le TRJ sans arrondi, en mises rendues par mise :',
    failed: 'Le calcul s’est arrêté avant d’aboutir. Le navigateur manque peut-être de mémoire.',
    retry: 'Réessayer',
    seeWhy: 'voir pourquoi',
    whySoHigh: 'pourquoi si haut ?',
    suspectRtp: {
      ways: 'Ce jeu rend au moins deux fois sa mise : vérifiez ses unités. Des taux prévus pour des lignes demandent un jeu à lignes ; des taux en jetons, le nombre de jetons par mise.',
      lines:
        'Ce jeu rend au moins deux fois sa mise : vérifiez ses unités. Les taux se lisent en mises de ligne, les gains des Scatters en mises totales.',
    },
    idle: (names) => `Sur les bandes, ce qui n’a ni taux ni rôle compte pour une case vide : ${names}.`,
    toReels: 'Façons ou lignes',
    toPaytable: 'Taux et jetons',
    toSymbols: 'Choisir un rôle',
    equalWeights: 'Donner la même chance à chaque symbole',
    toSimulation: 'Aller à la simulation',
    contributions: 'D’où vient le TRJ',
    runOf: (length) => `Série de ${length}`,
    scatter: 'Scatter',
    freeSpins: 'Tours gratuits',
    contributionsHint: 'Les symboles ne sont comptés que sur le tour payant.',
    distribution: 'Les gains du tour payant, par taille',
    paysNothing: (share) => `${share} des tours payants ne rapportent rien.`,
    bandAxis: 'Gain en mises, à partir de',
    band: (from, under) => `de ${from} à moins de ${under}`,
    ofSpins: 'Part des tours',
    ofRtp: 'TRJ apporté',
    specials: 'Ce que vaut chaque figure spéciale',
    chance: 'Probabilité',
    ifAlways: 'TRJ si c’est toujours elle',
    realName: (real) =>
      `Les bandes de ${real} ne sont pas publiées. Ces chiffres valent pour les bandes saisies ici et ne disent rien du vrai jeu.`,
    reasons: {
      'unknown-wild-factors':
        'Le jeu ne dit pas comment se combinent les facteurs des Wilds, or le résultat en dépend.',
      'unknown-special-weights': 'Le jeu ne donne pas les chances de chaque figure spéciale, or le résultat en dépend.',
    },
  },
);

/** Where the Lab offers a control, it does not send the designer to a field of the file. */
export function reasonInLab(reason: Reason | OddsProblem, lang: Lang): string {
  return LAB_ODDS[lang].reasons[reason.code] ?? describeOddsProblem({ path: [], ...reason }, lang);
}

export function formatValue(value: number, unit: FigureUnit, lang: Lang, places?: number): string {
  if (unit === 'percent') return formatPercent(value, lang, places);
  return `${formatDecimal(value, lang, places)} ${LAB_ODDS[lang].units[unit](value)}`;
}

export function formatCycle(cycle: string, lang: Lang): string {
  return formatWhole(BigInt(cycle), lang);
}

export function describeScope(scope: Scope, game: GameFile, lang: Lang): string {
  return awardsFreeSpins(game) ? LAB_ODDS[lang].scopes[scope] : LAB_ODDS[lang].noFreeSpins;
}

/** `exact, with free spins, before the cap`. */
export function describeBasis(kind: 'exact' | 'sampled', scope: Scope, game: GameFile, lang: Lang): string {
  const say = LAB_ODDS[lang];
  const cap = game.cap === undefined ? say.noCap : kind === 'exact' ? say.beforeCap : say.withCap;
  return [say[kind], describeScope(scope, game, lang), cap].join(', ');
}
