import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { JOBS } from './jobs.ts';

/** Tasks sent ahead to each thread, so that it stays busy while the main thread does one of its own. */
const QUEUE = 3;
const MOST_WORKERS_BY_DEFAULT = 8;

export const usualWorkers = (): number => Math.min(availableParallelism(), MOST_WORKERS_BY_DEFAULT);

type Runner<Task extends unknown[], Done> = (...task: Task) => Promise<Done>;

function runnersOn<Task extends unknown[], Done>(thread: Worker): Runner<Task, Done>[] {
  const waiting: ((result: Done) => void)[] = [];
  thread.on('message', (result) => waiting.shift()!(result));
  return Array<Runner<Task, Done>>(QUEUE).fill(
    (...task) =>
      new Promise((resolve) => {
        waiting.push(resolve);
        thread.postMessage(task);
      }),
  );
}

/**
 * Lends `work` so many workers for one of `JOBS`.
 * The main thread is one: it pauses before each task to hear from the others, and from Ctrl+C.
 */
export async function withWorkers<Input, Task extends unknown[], Done, T>(
  job: (input: Input) => (...task: Task) => Done,
  input: Input,
  work: (runners: Runner<Task, Done>[]) => Promise<T>,
  workers = usualWorkers(),
): Promise<T> {
  const workerData = { job: JOBS.indexOf(job), input };
  const threads = Array.from(
    { length: workers - 1 },
    () => new Worker(new URL('./thread.js', import.meta.url), { workerData }),
  );
  const run = job(input);
  try {
    return await work([(...task) => nextTurn().then(() => run(...task)), ...threads.flatMap(runnersOn<Task, Done>)]);
  } finally {
    for (const thread of threads) void thread.terminate();
  }
}
