import { sumBy } from 'es-toolkit/math';
import type { GameFile } from '../../engine/files.ts';
import { LIMITS } from '../../engine/limits.ts';
import { Refusal, type Result } from '../../engine/problem.ts';
import { findId } from '../../engine/symbols.ts';
import { Random } from '../../odds/random.ts';
import { checkWhole } from '../../odds/simulation/plan.ts';
import { refuseOdds } from '../../solver/reasons.ts';
import {
  DEFAULT_ROUNDS,
  LEAST_ROUNDS,
  RATES,
  type Rate,
  type StopEdit,
  type Targets,
  briefOf,
  checkBrief,
  readBrief,
} from '../brief.ts';
import { type DesignProblem, refuseDesign } from '../problem.ts';
import { isOnTarget } from '../targets.ts';
import { editsOf, firstDraft, gameOf } from './draft.ts';
import { type Reading, gaugeFor } from './gauge.ts';
import type { Goal } from './goals.ts';
import type { Locks } from './moves.ts';
import { type Obstacle, obstaclesOf } from './obstacles.ts';
import { Search } from './search.ts';

export interface TuneOptions extends Targets {
  /** One seed always gives the same result. Without it, the game's own, or 1. */
  seed?: number;
  /** Besides those that the game locks. Reels are from 1. */
  lockedSymbols?: readonly string[];
  lockedReels?: readonly number[];
  /** For each reading of a game whose RTP can only be sampled. */
  rounds?: number;
  /** Once aborted, the result is the nearest game so far. */
  signal?: { readonly aborted: boolean };
  onProgress?(progress: TuneProgress): void;
}

export interface TuneProgress {
  /** Readings begun, or parts of them where they are sampled. */
  steps: number;
  /** Of the nearest game so far. */
  rates: Reading;
  edits: number;
}

export interface Tuning {
  /** Only its strips differ. */
  game: GameFile;
  edits: StopEdit[];
  reached: boolean;
  /** An exact RTP comes before any cap. A sampled one includes it, and counts as reached within its interval. */
  method: 'exact' | 'sampled';
  /** In each sampled reading. */
  rounds?: number;
  before: Reading;
  after: Reading;
  missed: Rate[];
  obstacles: Obstacle[];
}

/** How far a trigger rate without a target may drift, unless the targets need more. */
const LEEWAY = 0.05;
/** Closer than is asked, so that 96% reads 96.00% and not 95.99%. */
const NEAT_RTP = 0.000049;
const PAUSE_MS = 40;

class Stopped extends Error {}

function locksOf(
  game: GameFile,
  stored: readonly number[],
  { lockedSymbols = [], lockedReels = [] }: TuneOptions,
): Locks {
  const ids = game.symbols.map(({ id }) => id);
  const reels = game.heights.length;
  for (const id of lockedSymbols) findId(ids, id, []);
  for (const reel of lockedReels) {
    if (!Number.isInteger(reel) || reel < 1 || reel > reels) refuseDesign({ code: 'no-such-reel', reel, reels });
  }
  return {
    symbols: [...lockedSymbols, ...game.symbols.filter((symbol) => briefOf(symbol).locked).map(({ id }) => id)],
    reels: [...lockedReels, ...stored],
  };
}

async function tuneOrRefuse(game: GameFile, options: TuneOptions): Promise<Tuning> {
  const brief = readBrief(game);
  const { rtp, hitRate, triggerRate, seed = brief.seed ?? 1, rounds = DEFAULT_ROUNDS, signal, onProgress } = options;
  checkBrief({ targets: { rtp, hitRate, triggerRate }, seed });
  checkWhole(rounds, LEAST_ROUNDS, LIMITS.rounds, 'rounds');
  const targets = RATES.flatMap((rate): Goal[] => (options[rate] ? [{ rate, target: options[rate] }] : []));
  if (targets.length === 0) refuseDesign({ code: 'no-target' });
  if (!game.strips) refuseOdds({ code: 'no-strips' });
  const locks = locksOf(game, brief.lockedReels ?? [], options);

  let [steps, pausedAt, canStop] = [0, Date.now(), false];
  let search: Search | undefined = undefined;
  async function pause(): Promise<void> {
    steps++;
    if (steps === 1 || Date.now() - pausedAt >= PAUSE_MS) {
      onProgress?.({
        steps,
        rates: search?.nearest.reading ?? {},
        edits: search ? editsOf(search.nearest.draft).length : 0,
      });
      await new Promise((resume) => setTimeout(resume));
      pausedAt = Date.now();
    }
    if (canStop && signal?.aborted) throw new Stopped();
  }

  const gauge = gaugeFor(game, { seed, rounds, pause });
  const before = await gauge.read(game);
  if (before.rtp!.value === 0) refuseDesign({ code: 'never-pays' });
  const draft = firstDraft(game);
  const mostEdits = Math.max(24, Math.round(sumBy([...draft.values()], ({ length }) => length) / 3));
  const setting = { game, gauge, locks, random: new Random(seed), mostEdits };
  search = new Search(setting, { draft, reading: before });

  const triggers = before.triggerRate!.value > 0;
  const goals = targets
    .filter(({ rate }) => triggers || rate !== 'triggerRate')
    .map((goal) => (goal.rate === 'rtp' && !gauge.rounds ? { ...goal, leeway: NEAT_RTP / goal.target } : goal));
  const obstacles: Obstacle[] = goals.length < targets.length ? [{ code: 'never-triggers' }] : [];
  const missedIn = (aims: readonly Goal[], reading: Reading): Rate[] =>
    aims.filter(({ rate, target }) => !isOnTarget(rate, target, reading[rate]!)).map(({ rate }) => rate);
  const isShort = (): boolean => missedIn(goals, search.nearest.reading).length > 0;
  try {
    canStop = true;
    if (triggers && triggerRate === undefined) {
      await search.pursue([...goals, { rate: 'triggerRate', target: before.triggerRate!.value, leeway: LEEWAY }]);
    }
    await search.pursue(goals);
    if (isShort()) obstacles.push(...(await obstaclesOf(search, setting, goals)));
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    if (isShort()) obstacles.push({ code: 'stopped' });
  }

  canStop = false;
  const { draft: last, reading } = search.nearest;
  const tuned = gameOf(game, last);
  const after = reading.hitRate ? reading : await gauge.read(tuned);
  const missed = missedIn(targets, after);
  return {
    game: tuned,
    edits: editsOf(last),
    reached: missed.length === 0,
    ...(gauge.rounds ? { method: 'sampled', rounds } : { method: 'exact' }),
    before,
    after,
    missed,
    obstacles,
  };
}

/** Brings a checked game to its targets with few edits of its strips, or as near as it can. */
export async function tuneGame(game: GameFile, options: TuneOptions): Promise<Result<Tuning, DesignProblem>> {
  try {
    return { ok: true, value: await tuneOrRefuse(game, options) };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, problem: error.problem as DesignProblem };
    throw error;
  }
}
