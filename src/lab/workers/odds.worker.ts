import { expose } from 'comlink';
import type { GameFile } from '../../engine/files.ts';
import { Enumerator } from '../../odds/enumeration.ts';
import { compareReturns } from '../../odds/round/comparison.ts';
import { type BlockResult, blockPlayer } from '../../odds/round/sampled.ts';
import type { OnProgress, RestTask } from '../../odds/round/sampler.ts';
import { ChunkPlayer, type ChunkResult } from '../../odds/simulation/chunk.ts';
import { type Plan, planSimulation } from '../../odds/simulation/plan.ts';
import { toGame } from '../../rulebook/scoring.ts';
import type { TakenCensuses } from '../../solver/censuses.ts';
import { type Answers, JOBS, type Job } from '../odds/jobs.ts';
import { rateOf } from '../odds/rates.ts';
import { addLaw, playSession } from '../odds/whole-round.ts';

let player: ChunkPlayer;
let enumerator: Enumerator;
let sampler: (block: number) => BlockResult;

const api = {
  answer: (job: Job, file: GameFile): Answers[Job] => JOBS[job](toGame(file)),
  addLaw,
  playSession,
  rateOf,
  compare: (games: [a: GameFile, b: GameFile], onProgress: OnProgress) => compareReturns(games, { onProgress }),

  planSimulation,
  load(plan: Plan): void {
    player = new ChunkPlayer(plan);
  },
  play: (chunk: number): ChunkResult => player.play(chunk),

  loadSampler(task: RestTask): void {
    sampler = blockPlayer(task);
  },
  playBlock: (block: number) => sampler(block),

  loadEnumerator(file: GameFile): void {
    enumerator = new Enumerator(toGame(file));
  },
  solve: (taken: TakenCensuses) => enumerator.solve(taken),
  take: (key: string, part: number) => enumerator.take(key, part),
};

export type OddsApi = typeof api;

expose(api);
