import type { GameFile } from '../../engine/files.ts';
import { unwrap } from '../../engine/problem.ts';
import { computeHitRate } from '../../odds/hit-rate.ts';
import { computeReturns } from '../../odds/returns.ts';
import { ChunkPlayer, type ChunkResult } from '../../odds/simulation/chunk.ts';
import { planSimulation } from '../../odds/simulation/plan.ts';
import { runSimulation } from '../../odds/simulation/pool.ts';
import { toGame } from '../../rulebook/scoring.ts';
import { Censuses } from '../../solver/censuses.ts';
import type { Figure, KnownFigure } from '../../solver/figure.ts';
import type { Rate } from '../brief.ts';
import { computeRate } from '../rates.ts';

/** A sampled figure has an `interval`. */
export type Reading = Partial<Record<Rate, KnownFigure>>;

/** Measures games that differ only in their strips. */
export interface Gauge {
  /** How many rounds a reading plays, where the RTP has no exact value. */
  rounds?: number;
  /** The RTP and the trigger rate at least. */
  glance(game: GameFile): Promise<Reading>;
  /** Every rate. No two sampled readings share their luck. */
  read(game: GameFile): Promise<Reading>;
  /** A quicker gauge, whose readings move as this one's do. */
  scout?: Gauge;
}

export interface GaugeOptions {
  seed: number;
  rounds: number;
  /** Awaited between pieces of work. It may throw, to stop. */
  pause(): Promise<void>;
}

/** Where the odds play every screen, more than this would make a hundred exact readings too slow. */
const MOST_SCREENS = 200_000;
/** Enough to tell a hit rate within its tolerance. */
const HIT_ROUNDS = 400_000;
/** Of a reading's rounds, for a scout that has to sample too. */
const SCOUT_SHARE = 0.2;

const known = (figure: Figure): KnownFigure | undefined => (figure.value === null ? undefined : figure);

function isCountable(game: GameFile): boolean {
  const returns = computeReturns(toGame(game), new Censuses(MOST_SCREENS));
  return returns.ok && returns.value.rtp.value !== null && returns.value.triggerRate.value !== null;
}

/** The game's first screens alone. Edits move its rates much as they move the whole game's. */
const standIn = (game: GameFile): GameFile => ({ ...game, cascade: undefined });

/** Exact where the game allows it, and otherwise sampled. */
export function gaugeFor(original: GameFile, { seed, rounds, pause }: GaugeOptions): Gauge {
  let runs = 0;

  async function sample(game: GameFile, size: number): Promise<Reading> {
    const plan = unwrap(planSimulation(game, { rounds: size, seed: (seed % 2 ** 32) * 2 ** 16 + runs++ }));
    const player = new ChunkPlayer(plan);
    const play = (chunk: number): Promise<ChunkResult> => pause().then(() => player.play(chunk));
    const { rtp, hitRate, triggerRate } = unwrap(await runSimulation(plan, [play]));
    return { rtp, hitRate, triggerRate };
  }

  function sampling(size: number): Gauge {
    async function read(game: GameFile): Promise<Reading> {
      const sampled = await sample(game, size);
      return { ...sampled, triggerRate: known(computeRate(game, 'triggerRate')) ?? sampled.triggerRate };
    }
    return { rounds: size, glance: read, read };
  }

  function counting(subjectOf = (game: GameFile) => game): Gauge {
    let hasExactHits = true;
    async function glance(game: GameFile): Promise<Reading> {
      await pause();
      const { rtp, triggerRate } = unwrap(computeReturns(toGame(subjectOf(game))));
      return { rtp: known(rtp), triggerRate: known(triggerRate) };
    }
    async function read(game: GameFile): Promise<Reading> {
      const reading = await glance(game);
      const exact = hasExactHits ? known(computeHitRate(toGame(subjectOf(game)))) : undefined;
      hasExactHits = exact !== undefined;
      return { ...reading, hitRate: exact ?? (await sample(subjectOf(game), HIT_ROUNDS)).hitRate };
    }
    return { glance, read };
  }

  if (isCountable(original)) return counting();
  const scout = isCountable(standIn(original)) ? counting(standIn) : sampling(Math.ceil(SCOUT_SHARE * rounds));
  return { ...sampling(rounds), scout };
}
