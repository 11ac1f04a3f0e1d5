import { bilingual } from '../../i18n/language.ts';
import { formatWhole } from '../../i18n/numbers.ts';
import { formatDecimal } from '../../odds/figure-messages.ts';
import { PAR } from './common.ts';

export const PAR_SPINS = bilingual(
  {
    ...PAR.en,

    awards: { base: 'Awards of the paid spin', free: 'Awards of a free spin' },
    win: 'Win',
    rate: 'Rate',
    timesPaid: 'Times paid',
    shareOfRtp: 'Share of RTP',
    orMore: (from: number) => `${from} or more`,
    outOf: (spins: bigint, isSampled: boolean) =>
      `Hits are wins in ${isSampled ? `${formatWhole(spins, 'en')} sampled spins` : `a cycle of ${formatWhole(spins, 'en')} screens`}. A spin may have several, so a chance is the mean number for one spin.`,
    awardNotes: {
      base: 'Times paid counts each hit as often as it pays its rate, with all its ways and factors. RTP = times paid × pay ÷ spins, before any cap.',
      free: 'Times paid counts each hit as often as it pays its rate, with all its ways and factors but that of the free spins. RTP = times paid × pay ÷ spins × that factor × free spins per round, before any cap.',
    },
    sampledAwards:
      '± is half the 95% interval of the figure before it, and is rough under some 30 hits. An award with no hit was not seen, and may still be possible.',

    count: 'Count',
    spinsAwarded: 'Free spins awarded',
    spinsPerSpin: 'Mean for one spin',
    onlyAwarding: 'Only the counts that pay or award free spins are listed.',
    bonusLength: 'Retriggers and the length of a bonus',
    awardedPerSpin: {
      base: 'Free spins awarded by a paid spin, mean',
      free: 'Free spins awarded by a free spin, mean',
    },
    retriggers: 'Retriggers per free spin',
    spinsPerRound: 'Free spins played per round, mean',

    paidPays: 'What a paid spin pays in all',
    everyPay: 'Every pay of a paid spin',
    tooManyPays: (pays: number) => `Its ${formatWhole(pays, 'en')} different pays are too many to list.`,
    underOne: 'Above 0, under 1',
    band: (from: number, under: number) => `${formatDecimal(from, 'en', 4)} to under ${formatDecimal(under, 'en', 4)}`,
    paidInAll: 'Paid in all (bets)',
    chanceLow: 'Chance at 95%, from',
    chanceHigh: 'Chance at 95%, to',
    unknown: 'unknown',
    noRtp: (cause: string) => `The RTP is unavailable. ${cause}`,
  },
  {
    ...PAR.fr,

    awards: { base: 'Gains du tour payant', free: 'Gains d’un tour gratuit' },
    win: 'Combinaison',
    rate: 'Taux',
    timesPaid: 'Fois payé',
    shareOfRtp: 'Part du TRJ',
    orMore: (from) => `${from} ou plus`,
    outOf: (spins, isSampled) =>
      `Les sorties sont les gains obtenus ${isSampled ? `sur les tours tirés (${formatWhole(spins, 'fr')})` : `sur les écrans d’un cycle (${formatWhole(spins, 'fr')})`}. Un tour peut en compter plusieurs : la chance est leur nombre moyen par tour.`,
    awardNotes: {
      base: '« Fois payé » compte chaque sortie autant de fois qu’elle paie son taux, façons et facteurs compris. TRJ = fois payé × gain ÷ tours, avant tout plafond.',
      free: '« Fois payé » compte chaque sortie autant de fois qu’elle paie son taux, façons et facteurs compris, hormis celui des tours gratuits. TRJ = fois payé × gain ÷ tours × ce facteur × tours gratuits par partie, avant tout plafond.',
    },
    sampledAwards:
      '± est la moitié de l’intervalle à 95 % du chiffre qui précède ; il est grossier sous une trentaine de sorties. Un gain sans sortie n’a pas été vu, mais reste peut-être possible.',

    count: 'Nombre',
    spinsAwarded: 'Tours gratuits donnés',
    spinsPerSpin: 'Moyenne par tour',
    onlyAwarding: 'Seuls figurent les nombres qui paient ou donnent des tours gratuits.',
    bonusLength: 'Relances et durée d’un bonus',
    awardedPerSpin: {
      base: 'Tours donnés par un tour payant, en moyenne',
      free: 'Tours donnés par un tour gratuit, en moyenne',
    },
    retriggers: 'Relances par tour gratuit',
    spinsPerRound: 'Tours gratuits joués par partie, en moyenne',

    paidPays: 'Ce que paie un tour payant en tout',
    everyPay: 'Tous les gains d’un tour payant',
    tooManyPays: (pays) => `Ses ${formatWhole(pays, 'fr')} gains différents sont trop nombreux pour être listés.`,
    underOne: 'Plus de 0, moins de 1',
    band: (from, under) => `De ${formatDecimal(from, 'fr', 4)} à moins de ${formatDecimal(under, 'fr', 4)}`,
    paidInAll: 'Payé en tout (mises)',
    chanceLow: 'Chance à 95 %, de',
    chanceHigh: 'Chance à 95 %, à',
    unknown: 'inconnue',
    noRtp: (cause) => `Le TRJ est indisponible. ${cause}`,
  },
);
