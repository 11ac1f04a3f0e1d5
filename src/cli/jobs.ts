import type { GameFile } from '../engine/files.ts';
import { Enumerator } from '../odds/enumeration.ts';
import { blockPlayer } from '../odds/round/sampled.ts';
import { ChunkPlayer } from '../odds/simulation/chunk.ts';
import type { Plan } from '../odds/simulation/plan.ts';
import { toGame } from '../rulebook/scoring.ts';

export function chunkPlayer(plan: Plan): ChunkPlayer['play'] {
  const player = new ChunkPlayer(plan);
  return (chunk) => player.play(chunk);
}

export function censusTaker(file: GameFile): Enumerator['take'] {
  const enumerator = new Enumerator(toGame(file));
  return (key, part) => enumerator.take(key, part);
}

/** Each sets a thread up, and gives the function that does one task. A thread is told its job by its place here. */
export const JOBS: ((input: never) => (...task: never) => unknown)[] = [chunkPlayer, censusTaker, blockPlayer];
