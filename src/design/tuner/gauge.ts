import type { GameFile } from '../../engine/files.ts';
import { unwrap } from '../../engine/problem.ts';
import { computeHitRate } from '../../odds/hit-rate.ts';
import { computeReturns } from '../../odds/returns.ts';
import { ChunkPlayer } from '../../odds/simulation/chunk.ts';
import { planSimulation } from '../../odds/simulation/plan.ts';
import { runSimulation } from '../../odds/simulation/pool.ts';
import { toGame } from '../../rulebook/scoring.ts';
import type { Figure, KnownFigure } from '../../solver/figure.ts';
import type { Rate } from '../brief.ts';

/** A sampled figure has an `interval`. */
export type Reading = Partial<Record<Rate, KnownFigure>>;

/** Measures games that differ only in their strips. */
export interface Gauge {
  /** How many rounds a reading plays, where the RTP has no exact value. */
  rounds?: number;
  /** The RTP and the trigger rate at least. `share` lets a sampled reading play fewer rounds. */
  glance(game: GameFile, share?: number): Promise<Reading>;
  /** Every rate. No two sampled readings share their luck. */
  read(game: GameFile, share?: number): Promise<Reading>;
}

export interface GaugeOptions {
  seed: number;
  rounds: number;
  /** Awaited between pieces of work. It may throw, to stop. */
  pause(): Promise<void>;
}

/** Enough to tell a hit rate within its tolerance. */
const HIT_ROUNDS = 400_000;

const known = (figure: Figure): KnownFigure | undefined => (figure.value === null ? undefined : figure);

/** Exact where the game allows it, and otherwise sampled. */
export function gaugeFor(original: GameFile, { seed, rounds, pause }: GaugeOptions): Gauge {
  let runs = 0;

  async function sample(game: GameFile, size: number): Promise<Required<Reading>> {
    const plan = unwrap(
      planSimulation(game, { rounds: Math.ceil(size), seed: ((seed % 2 ** 32) * 2 ** 16) + runs++ }),
    );
    const player = new ChunkPlayer(plan);
    const play = (chunk: number): Promise<ReturnType<ChunkPlayer['play']>> => pause().then(() => player.play(chunk));
    const { rtp, hitRate, triggerRate } = unwrap(await runSimulation(plan, [play]));
    return { rtp, hitRate, triggerRate };
  }

  const returns = computeReturns(toGame(original));
  if (!returns.ok || returns.value.rtp.value === null || returns.value.triggerRate.value === null) {
    const read = (game: GameFile, share = 1): Promise<Reading> => sample(game, share * rounds);
    return { rounds, glance: read, read };
  }

  async function glance(game: GameFile): Promise<Reading> {
    await pause();
    const { rtp, triggerRate } = unwrap(computeReturns(toGame(game)));
    return { rtp: known(rtp), triggerRate: known(triggerRate) };
  }

  let hasExactHits = true;
  async function read(game: GameFile): Promise<Reading> {
    const reading = await glance(game);
    const exact = hasExactHits ? known(computeHitRate(toGame(game))) : undefined;
    hasExactHits = exact !== undefined;
    return { ...reading, hitRate: exact ?? (await sample(game, HIT_ROUNDS)).hitRate };
  }
  return { glance, read };
}
