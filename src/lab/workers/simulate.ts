import type { Result } from '../../engine/problem.ts';
import type { SimulationOptions } from '../../odds/simulation/plan.ts';
import { type ChunkRunner, type RunOptions, runSimulation } from '../../odds/simulation/pool.ts';
import type { Simulation } from '../../odds/simulation/summary.ts';
import type { OddsProblem } from '../../solver/reasons.ts';
import type { SimulationRun, Study } from '../odds/study.ts';
import { announceStudyChange } from './changes.ts';
import type { OddsApi } from './odds.worker.ts';
import { type Thread, openOddsThread } from './threads.ts';

export type RunSettings = SimulationOptions & { workers: number };

const PROGRESS_MS = 200;

/** The workers of each simulation in progress. */
const crews = new Map<Study, Thread<OddsApi>[]>();

async function play(
  { game }: Study,
  { rounds, seed, workers }: RunSettings,
  crew: Thread<OddsApi>[],
  options: RunOptions,
): Promise<Result<Simulation, OddsProblem>> {
  crew.push(openOddsThread());
  const planned = await crew[0]!.ask((api) => api.planSimulation(game, { rounds, seed }));
  if (!planned.ok) return planned;
  const plan = planned.value;
  while (crew.length < Math.min(workers, plan.chunks)) crew.push(openOddsThread());
  await Promise.all(crew.map((thread) => thread.ask((api) => api.load(plan))));
  const runners = crew.map(
    (thread): ChunkRunner =>
      (chunk) =>
        thread.ask((api) => api.play(chunk)),
  );
  return runSimulation(plan, [...runners, ...runners], options);
}

/** Plays rounds in workers, and keeps the study's `run` up to date. */
export async function simulate(study: Study, settings: RunSettings): Promise<void> {
  const run: SimulationRun = (study.run = { ...settings, status: 'running' });
  const crew: Thread<OddsApi>[] = [];
  crews.set(study, crew);
  announceStudyChange();
  const ticker = setInterval(announceStudyChange, PROGRESS_MS);
  try {
    const outcome = await play(study, settings, crew, { onProgress: (soFar) => (run.result = soFar) });
    Object.assign(run, { status: 'done' }, outcome.ok ? {} : { result: undefined, problem: outcome.problem });
  } catch {
    if (run.status === 'running') run.status = 'failed';
  }
  clearInterval(ticker);
  for (const thread of crew) thread.close();
  crews.delete(study);
  announceStudyChange();
}

/** Stops at once. The run keeps its figures for the rounds already played. */
export function cancelSimulation(study: Study): void {
  if (study.run?.status !== 'running') return;
  study.run.status = 'cancelled';
  for (const thread of crews.get(study)!) thread.close();
}
