import { sumBy } from 'es-toolkit/math';
import { checkExact } from '../engine/exactness.ts';
import type { GameFile } from '../engine/files.ts';
import type { StripSet } from '../engine/game.ts';
import type { Tables } from '../engine/tables.ts';
import { WinLog } from '../engine/wins.ts';
import { ODDS_RULES } from '../rulebook/odds.ts';
import { toGame } from '../rulebook/scoring.ts';
import { Budget, STEPS } from '../solver/budget.ts';
import { addTotals, zeroTotals } from '../solver/census.ts';
import type { Censuses } from '../solver/censuses.ts';
import { modelsOf } from '../solver/model.ts';
import type { WinTotals } from '../solver/rule.ts';
import type { WinTally } from './awards.ts';
import { Random } from './random.ts';
import type { OnProgress } from './round/sampler.ts';
import { planRounds } from './simulation/plan.ts';
import { RoundPlayer } from './simulation/round-player.ts';
import { marginOf } from './simulation/summary.ts';

/** The spread between so many independent batches gives any figure its interval. */
export const BATCHES = 100;
/** In usual spins: some ten seconds. */
const USUAL_WORK = 50_000_000;
const MOST_USUAL_ROUNDS = 20_000_000;

/** Rounds played to their end, whatever the cap. */
export interface Batch extends Record<StripSet, WinTally> {
  triggers: number;
  /** Units. */
  pastCap: number;
}

/** How many times each pay came, in units. */
export type PayTally = Map<number, number>;

export interface AwardSample extends Record<StripSet, WinTally> {
  rounds: number;
  batches: Batch[];
  /** Of the paid spin; and after the cap, of a round and of one that awards free spins. */
  pays: Record<'base' | 'round' | 'bought', PayTally>;
}

export interface SampleOptions {
  seed: number;
  /** By default, as many as take some ten seconds. */
  rounds?: number;
  censuses?: Censuses;
  onProgress?: OnProgress;
}

/** Hears the wins of one kind of spin. */
function listener(tables: Tables): { log: WinLog; tally(spins: number): WinTally } {
  const zeros = (): number[][] => zeroTotals(tables).map((row) => row.map(Number));
  const [hits, units, counted] = [zeros(), zeros(), zeros()];
  const log = new WinLog(tables);
  log.tally = {
    paid(symbol, size, pay) {
      hits[symbol]![size]!++;
      units[symbol]![size]! += checkExact(tables, pay);
    },
    counted: (table, count) => counted[table]![count]!++,
  };
  const exact = (totals: number[][]): WinTotals => totals.map((row) => row.map(BigInt));
  return {
    log,
    tally: (spins) => ({ spins: BigInt(spins), hits: exact(hits), units: exact(units), counted: exact(counted) }),
  };
}

const note = (pays: PayTally, pay: number): PayTally => pays.set(pay, (pays.get(pay) ?? 0) + 1);

function playBatch(player: RoundPlayer, rounds: number, random: Random, pays: AwardSample['pays']): Batch {
  const { state, base } = player;
  const { tables } = state;
  const [paid, free] = [listener(tables), listener(tables)];
  let [freeSpins, triggers, pastCap] = [0, 0, 0];
  state.cap = Infinity;
  for (let round = 0; round < rounds; round++) {
    base.draw(1, random);
    state.reset();
    note(pays.base, state.playPaid(base.windows, base.show(0), paid.log));
    const isTrigger = state.awarded > 0;
    if (isTrigger) freeSpins += player.playFreeSpins(random, free.log);
    const pay = Math.min(checkExact(tables, state.total), tables.capUnits);
    note(pays.round, pay);
    if (isTrigger) note(pays.bought, pay);
    triggers += Number(isTrigger);
    pastCap += state.total - pay;
  }
  return { base: paid.tally(rounds), free: free.tally(freeSpins), triggers, pastCap };
}

function addedUp(tallies: readonly WinTally[], tables: Tables): WinTally {
  const total = (of: 'hits' | 'units' | 'counted'): WinTotals =>
    tallies.reduce((sum, tally) => addTotals(sum, tally[of] as WinTotals), zeroTotals(tables));
  const spins = tallies.reduce((sum, tally) => sum + tally.spins, 0n);
  return { spins, hits: total('hits'), units: total('units'), counted: total('counted') };
}

/** One run that gives the awards and the round's pay, so that they agree. Refuses rounds that only a cap would end. */
export function sampleAwards(game: GameFile, options: SampleOptions): AwardSample {
  const models = modelsOf(toGame({ ...game, cap: undefined }), ODDS_RULES, new Budget(STEPS.returns), options.censuses);
  const { bonuses, spinsPerRound, effort } = planRounds(models);
  const affordable = Number((USUAL_WORK / spinsPerRound / effort).toPrecision(1));
  const { rounds = Math.max(BATCHES, Math.min(affordable, MOST_USUAL_ROUNDS)), seed } = options;
  const player = new RoundPlayer({ game, bonuses });
  const pays = { base: new Map(), round: new Map(), bought: new Map() };
  const batches = Array.from({ length: BATCHES }, (_, batch) => {
    options.onProgress?.(batch / BATCHES);
    return playBatch(player, Math.ceil((rounds - batch) / BATCHES), new Random(seed, batch), pays);
  });
  const totalOf = (set: StripSet): WinTally =>
    addedUp(
      batches.map((batch) => batch[set]),
      player.state.tables,
    );
  return { rounds, batches, pays, base: totalOf('base'), free: totalOf('free') };
}

type OfBatch = (batch: Batch) => number | bigint;

/** One total over another, by default the rounds, with half the width of its 95% interval. */
export function estimate(
  { batches }: AwardSample,
  top: OfBatch,
  bottom: OfBatch = ({ base }) => base.spins,
): { value: number; margin: number } {
  const size = sumBy(batches, (batch) => Number(bottom(batch)));
  const value = sumBy(batches, (batch) => Number(top(batch))) / size;
  const squares = sumBy(batches, (batch) => (Number(top(batch)) - value * Number(bottom(batch))) ** 2);
  return { value, margin: marginOf((Math.sqrt(squares / (BATCHES - 1)) * BATCHES) / size, BATCHES) };
}
