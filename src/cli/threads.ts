import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { JOBS, type Jobs } from './thread-jobs.ts';

/** Tasks sent ahead to each thread, so that it stays busy while the main thread does one of its own. */
const QUEUE = 3;
const MOST_WORKERS_BY_DEFAULT = 8;

export const usualWorkers = (): number => Math.min(availableParallelism(), MOST_WORKERS_BY_DEFAULT);

type Task<Name extends keyof Jobs> = ReturnType<Jobs[Name]>;
type Runner<Name extends keyof Jobs> = (...task: Parameters<Task<Name>>) => Promise<ReturnType<Task<Name>>>;
type AnyRunner = (...task: unknown[]) => Promise<unknown>;

function runnersOn(thread: Worker): AnyRunner[] {
  const waiting: ((result: unknown) => void)[] = [];
  thread.on('message', (result) => waiting.shift()!(result));
  return Array<AnyRunner>(QUEUE).fill(
    (...task) =>
      new Promise((resolve) => {
        waiting.push(resolve);
        thread.postMessage(task);
      }),
  );
}

/** Lends `work` so many workers. The main thread is one: it pauses before each task to hear from the others, and from Ctrl+C. */
export async function withWorkers<Name extends keyof Jobs, T>(
  job: Name,
  input: Parameters<Jobs[Name]>[0],
  workers: number,
  work: (runners: Runner<Name>[]) => Promise<T>,
): Promise<T> {
  const threads = Array.from(
    { length: workers - 1 },
    () => new Worker(new URL('./thread.js', import.meta.url), { workerData: { job, input } }),
  );
  const run = JOBS[job](input as never) as (...task: unknown[]) => unknown;
  const here: AnyRunner = (...task) => nextTurn().then(() => run(...task));
  try {
    return await work([here, ...threads.flatMap(runnersOn)] as Runner<Name>[]);
  } finally {
    for (const thread of threads) void thread.terminate();
  }
}
