import { sumBy } from 'es-toolkit/math';
import type { Lang } from '../i18n/language.ts';
import type { RoundFigure } from '../odds/round/figures.ts';
import { type AwardSample, estimate } from '../odds/sampled-awards.ts';
import { type Simulation, share } from '../odds/simulation/summary.ts';
import { calculated, over } from '../sheets/formulas.ts';
import type { NamedTable, NumberFormat } from '../sheets/table.ts';
import type { Figure } from '../solver/figure.ts';
import type { AwardPart } from './award-tables.ts';
import type { Draft } from './draft.ts';
import { BETS, type FigureRow, PERCENT, type Reading, figureTable, read, sampled, through } from './figures.ts';
import { PAR_SUMMARY } from './messages/summary.ts';
import { isMissing, sampledLaw } from './study.ts';
import { deviationOf } from './volatility.ts';

/** In the order of the summary. */
const FIGURE_IDS = [
  ...(['rtp', 'rtpLow', 'rtpHigh', 'baseRtp', 'freeRtp', 'rtpAfterCap', 'capRate', 'hitRate', 'triggerRate'] as const),
  ...(['bonusSpins', 'bonusPay', 'buyRtp', 'baseMaxPay', 'baseSd', 'roundSd', 'index'] as const),
];
type FigureId = (typeof FIGURE_IDS)[number];

/** A game's main figures. Those that it has no use for are missing. */
export type Headline = Partial<Record<FigureId, Reading>>;

const CHANCES: FigureId[] = ['hitRate', 'triggerRate', 'capRate'];
/** A limit on free spins can make a fraction run to many pages. */
const LONGEST_FRACTION = 200;

/** The figures that any of these games has, in order, each with its name. */
export function figuresIn(headlines: readonly Headline[], lang: Lang): { id: FigureId; name: string }[] {
  const say = PAR_SUMMARY[lang];
  const has = (id: FigureId): boolean => headlines.some((headline) => headline[id]);
  const nameOf = (id: FigureId): string => (id === 'rtp' && has('rtpAfterCap') ? say.rtpBeforeCap : say.names[id]);
  return FIGURE_IDS.filter(has).map((id) => ({ id, name: nameOf(id) }));
}

/** What the odds give of the paid spin and of a bonus, or else the sample. */
export function spinFigures({ study }: Draft, freeRtp?: Reading, free?: AwardPart): Headline {
  const { odds, sample, model } = study;
  const orSampled = (
    counted: Figure,
    format: NumberFormat,
    from: (sample: AwardSample) => Figure | RoundFigure | undefined,
  ): Reading => read((counted.value === null && sample && from(sample)) || counted, format);
  const perBonus = (of?: Parameters<typeof estimate>[1]) => (from: AwardSample) =>
    of && from.pays.bought.size > 0 ? sampled(estimate(from, of, ({ triggers }) => triggers)) : undefined;
  const paidSpin = {
    hitRate: orSampled(odds.hitRate, PERCENT, ({ rounds, pays }) => share(rounds - (pays.base.get(0) ?? 0), rounds)),
    baseSd: orSampled(odds.baseSd, BETS, ({ pays }) => deviationOf(sampledLaw(pays.base, model.tables))),
    baseMaxPay: read(odds.baseMaxPay, BETS),
  };
  if (!odds.bonus) return paidSpin;
  const triggerRate = orSampled(odds.triggerRate, PERCENT, ({ rounds, batches }) =>
    share(
      sumBy(batches, ({ triggers }) => triggers),
      rounds,
    ),
  );
  const meanBonus = odds.bonus.pay.value === null ? undefined : calculated(over(freeRtp?.cell, triggerRate.cell), BETS);
  return {
    ...paidSpin,
    triggerRate,
    bonusSpins: orSampled(
      odds.bonus.spins,
      BETS,
      perBonus((batch) => batch.free.spins),
    ),
    bonusPay: through(meanBonus, orSampled(odds.bonus.pay, BETS, perBonus(free?.paidIn))),
    ...(odds.rtpRange && { rtpLow: read(odds.rtpRange.low, PERCENT), rtpHigh: read(odds.rtpRange.high, PERCENT) }),
  };
}

export function headlineTable({ study, lang }: Draft, headline: Headline): NamedTable {
  const say = PAR_SUMMARY[lang];
  const rows = figuresIn([headline], lang).map(({ id, name }): FigureRow => ({
    name,
    reading: headline[id]!,
    isChance: CHANCES.includes(id),
  }));
  const table = figureTable(say.figures, rows, lang);
  const { rtp, beforeCap } = study.odds;
  const fraction = rtp.value !== null && rtp.exact && rtp.exact.length <= LONGEST_FRACTION && rtp.exact;
  const notes = [beforeCap && say.capNote, fraction && say.fraction(fraction)];
  return { ...table, notes: [...table.notes!, ...notes.filter((note) => typeof note === 'string')] };
}

export function methodsTable({ study, lang }: Draft): NamedTable {
  const say = PAR_SUMMARY[lang];
  const { laws, seed, canEnumerate } = study;
  const round = isMissing(laws) ? undefined : laws.round;
  const played = round?.share === 1 ? say.roundsSampled : say.bonusesSampled;
  const notes = [
    say.units,
    say.methodNotes.exact,
    say.methodNotes.computed,
    round?.sample && `${say.methodNotes.sampled} ${played(round.sample.size, seed)}`,
    canEnumerate && say.canEnumerate,
  ];
  return { name: say.methodsTitle, rows: [], notes: notes.filter((note) => typeof note === 'string') };
}

/** A separate check, which no other figure rests on. */
export function simulationTable({ lang }: Draft, run: Simulation): NamedTable {
  const [{ names, simulation }, { rtp, hitRate, triggerRate, capRate }] = [PAR_SUMMARY[lang], run];
  const seen = (value: number): Reading => ({ cell: { value, format: BETS }, method: 'sampled' });
  const rows = [
    { name: capRate ? names.rtpAfterCap : names.rtp, reading: read(rtp, PERCENT) },
    { name: names.hitRate, reading: read(hitRate, PERCENT), isChance: true },
    triggerRate.value > 0 && { name: names.triggerRate, reading: read(triggerRate, PERCENT), isChance: true },
    capRate && { name: names.capRate, reading: read(capRate, PERCENT), isChance: true },
    { name: names.roundSd, reading: seen(run.roundSd.value) },
    { name: names.maxPay, reading: seen(run.maxPay.value) },
  ];
  return figureTable(simulation(run.rounds, run.seed), rows, lang);
}
