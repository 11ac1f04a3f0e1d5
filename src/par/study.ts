import type { GameFile } from '../engine/files.ts';
import type { StripSet } from '../engine/game.ts';
import { unwrap } from '../engine/problem.ts';
import type { Tables } from '../engine/tables.ts';
import { type CountTally, type WinTally, tallyCounts, tallyWins } from '../odds/awards.ts';
import { type Odds, computeOdds } from '../odds/odds.ts';
import { NO_PAYS, type RoundLaw, toLaw } from '../odds/round/law.ts';
import { type LawOptions, type RoundLaws, planLaws } from '../odds/round/round-law.ts';
import { blockPlayer } from '../odds/round/sampled.ts';
import { type AwardSample, type PayTally, type SampleOptions, sampleAwards } from '../odds/sampled-awards.ts';
import { ODDS_RULES } from '../rulebook/odds.ts';
import { toGame } from '../rulebook/scoring.ts';
import { Budget, STEPS } from '../solver/budget.ts';
import { Censuses, type TakenCensuses } from '../solver/censuses.ts';
import { type Figure, type Unavailable, exactly, orUnavailable } from '../solver/figure.ts';
import { type Model, modelsOf } from '../solver/model.ts';

/** `sample` is set where it comes from one. */
export type Sourced<Tally> = (Tally & { sample?: AwardSample }) | Unavailable;

/** All that a sheet knows of a game, before any words. */
export interface Study {
  model: Model;
  odds: Odds;
  /** The spins that are played: the paid one, and free ones if any can be won. */
  sets: StripSet[];
  wins: Partial<Record<StripSet, Sourced<WinTally>>>;
  counts: Partial<Record<StripSet, Sourced<CountTally>>>;
  freeSpinsPerRound: Figure;
  laws: RoundLaws | Unavailable;
  /** Where counting left a gap. */
  sample?: AwardSample;
  seed: number;
  /** Whether playing every screen would settle more. */
  canEnumerate: boolean;
}

export interface StudyOptions extends Omit<SampleOptions, 'censuses'> {
  /** From an enumeration. */
  taken?: TakenCensuses;
  /** Those already worked out, with the same seed. */
  laws?: RoundLaws;
  crew?: Crew;
}

/** Lends `work` the runners of a job that comes in numbered parts. */
export type Crew = <Input, Done, T>(
  job: (input: Input) => (part: number) => Done,
  input: Input,
  work: (runners: ((part: number) => Promise<Done>)[]) => Promise<T>,
) => Promise<T>;

const thisThread: Crew = (job, input, work) => {
  const run = job(input);
  return work([async (part) => run(part)]);
};

export const isMissing = (found: object): found is Unavailable => 'reason' in found;

/** Free spins that never end have no mean, but the paid spin's figures stand. */
function oddsOf(file: GameFile, censuses: Censuses): Odds {
  const odds = orUnavailable(() => unwrap(computeOdds(toGame(file), censuses)));
  if (!isMissing(odds)) return odds;
  const paid = unwrap(computeOdds(toGame({ ...file, freeSpins: { ...file.freeSpins, limit: 1 } }), censuses));
  const ofRound = { rtp: odds, freeRtp: odds, roundSd: odds, bonus: { spins: odds, pay: odds } };
  return { ...paid, ...ofRound, specials: [], rtpRange: undefined, buyRtp: undefined };
}

export function sampledLaw(tally: PayTally, { unitsPerBet, capUnits }: Tables): RoundLaw {
  const size = [...tally.values()].reduce((total, count) => total + count);
  const sample = { size, batches: [] };
  return { counted: NO_PAYS, share: 1, rest: toLaw(tally, size), sample, reach: Infinity, unitsPerBet, cap: capUnits };
}

function sampledLaws({ pays }: AwardSample, { tables }: Model, { rtp }: Odds): RoundLaws {
  return {
    round: { ...sampledLaw(pays.round, tables), meanBeforeCap: rtp.value ?? undefined },
    bought: pays.bought.size > 0 ? sampledLaw(pays.bought, tables) : undefined,
  };
}

async function lawsOf(file: GameFile, options: LawOptions, crew: Crew): Promise<RoundLaws | Unavailable> {
  const pending = orUnavailable(() => planLaws(file, options));
  if (isMissing(pending)) return pending;
  const { sampling } = pending;
  const played = sampling && (await crew(blockPlayer, sampling.task, (runners) => sampling.playOn(runners)));
  return orUnavailable(() => {
    if (played) unwrap(played);
    return pending.result();
  });
}

/** Counts what can be counted, and samples the rest. It refuses a game without strips. */
export async function studyGame(
  file: GameFile,
  { taken, laws, crew = thisThread, ...options }: StudyOptions,
): Promise<Study> {
  const censuses = new Censuses(undefined, taken);
  const models = modelsOf(toGame(file), ODDS_RULES, new Budget(STEPS.returns), censuses);
  const [model, odds] = [models[0]!, oddsOf(file, censuses)];
  const sets: StripSet[] = model.triggers ? ['base', 'free'] : ['base'];
  const forEachSet = <T>(find: (set: StripSet) => T): Partial<Record<StripSet, T>> =>
    Object.fromEntries(sets.map((set) => [set, find(set)]));

  const counted = forEachSet((set) => orUnavailable(() => tallyWins(models, set)));
  const freeSpinsPerRound = orUnavailable(() => exactly(model.freeSpinsPerRound()));
  const hasGap = [...Object.values(counted), freeSpinsPerRound, odds.distribution].some(isMissing);
  const attempted = hasGap ? orUnavailable(() => sampleAwards(file, { ...options, censuses })) : undefined;
  const sample = attempted && !isMissing(attempted) ? attempted : undefined;

  function winsOf(set: StripSet): Sourced<WinTally> {
    const isCounted = !isMissing(counted[set]!) && (set === 'base' || !isMissing(freeSpinsPerRound));
    // A sample does not hear what a feature adds.
    const isHeard = set === 'base' || model.features.length === 0;
    return sample && isHeard && !isCounted ? { ...sample[set], sample } : counted[set]!;
  }
  function countsOf(set: StripSet): Sourced<CountTally> {
    const tally = orUnavailable(() => tallyCounts(model, set));
    return sample && isMissing(tally) ? { ...sample[set], sample } : tally;
  }
  return {
    model,
    odds,
    sets,
    wins: forEachSet(winsOf),
    counts: forEachSet(countsOf),
    freeSpinsPerRound,
    canEnumerate: sample !== undefined && censuses.wanted.size > 0,
    laws: sample
      ? sampledLaws(sample, model, odds)
      : laws?.round
        ? laws
        : await lawsOf(file, { ...options, censuses }, crew),
    sample,
    seed: options.seed,
  };
}
