import { expose } from 'comlink';
import type { GameFile } from '../../engine/files.ts';
import { ChunkPlayer, type ChunkResult } from '../../odds/simulation/chunk.ts';
import { type Plan, planSimulation } from '../../odds/simulation/plan.ts';
import { toGame } from '../../rulebook/scoring.ts';
import { type Answers, JOBS, type Job } from '../odds/jobs.ts';

let player: ChunkPlayer;

const api = {
  answer: (job: Job, file: GameFile): Answers[Job] => JOBS[job](toGame(file)),
  planSimulation,
  load(plan: Plan): void {
    player = new ChunkPlayer(plan);
  },
  play: (chunk: number): ChunkResult => player.play(chunk),
};

export type OddsApi = typeof api;

expose(api);
