import type { GameFile } from '../engine/files.ts';
import { unwrap } from '../engine/problem.ts';
import { computeHitRate } from '../odds/hit-rate.ts';
import { computeReturns } from '../odds/returns.ts';
import { ChunkPlayer } from '../odds/simulation/chunk.ts';
import { planSimulation } from '../odds/simulation/plan.ts';
import { runSimulation } from '../odds/simulation/pool.ts';
import { toGame } from '../rulebook/scoring.ts';
import { Censuses } from '../solver/censuses.ts';
import { type Figure, type KnownFigure, orUnavailable } from '../solver/figure.ts';
import { DEFAULT_ROUNDS, RATES, type Rate } from './brief.ts';

export interface Rates extends Record<Rate, Figure> {
  /** The sampled RTP with the cap, where an exact one leaves it out and some round reached it. */
  afterCap?: KnownFigure;
  /** What was played for the rates that have no exact value. */
  sample?: { rounds: number; seed: number; milliseconds: number };
}

/** These figures are worked out many times over, so a game with no shortcut must be small. */
const MOST_SCREENS = 20_000;
const SAMPLE = { rounds: DEFAULT_ROUNDS, seed: 1 };

export function computeRate(file: GameFile, rate: Rate | 'baseRtp'): Figure {
  const game = toGame(file);
  if (rate === 'hitRate') return computeHitRate(game);
  return orUnavailable(() => unwrap(computeReturns(game, new Censuses(MOST_SCREENS)))[rate]);
}

/** The rates with those that were missing sampled, for about so long at most. A game that cannot be played gains none. */
export async function withSample(file: GameFile, exact: Rates, milliseconds: number): Promise<Rates> {
  const missing = RATES.filter((rate) => exact[rate].value === null);
  const plan = missing.length > 0 || file.cap !== undefined ? planSimulation(file, SAMPLE) : undefined;
  if (!plan?.ok) return exact;
  const player = new ChunkPlayer(plan.value);
  const [signal, start] = [{ aborted: false }, Date.now()];
  const run = await runSimulation(plan.value, [(chunk) => Promise.resolve(player.play(chunk))], {
    signal,
    onProgress: () => (signal.aborted = Date.now() - start > milliseconds),
  });
  if (!run.ok) return exact;
  const sampled = Object.fromEntries(missing.map((rate) => [rate, run.value[rate]]));
  const afterCap = run.value.capRate?.value && !missing.includes('rtp') ? run.value.rtp : undefined;
  return {
    ...exact,
    ...sampled,
    afterCap,
    sample: { ...SAMPLE, rounds: run.value.rounds, milliseconds: Date.now() - start },
  };
}

export function computeRates(file: GameFile): Rates {
  return {
    rtp: computeRate(file, 'rtp'),
    hitRate: computeRate(file, 'hitRate'),
    triggerRate: computeRate(file, 'triggerRate'),
  };
}
