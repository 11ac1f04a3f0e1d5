import { parentPort, workerData } from 'node:worker_threads';
import { JOBS, type Jobs } from './thread-jobs.ts';

const { job, input } = workerData as { job: keyof Jobs; input: never };
const run = JOBS[job](input) as (...task: unknown[]) => unknown;
parentPort!.on('message', (task: unknown[]) => parentPort!.postMessage(run(...task)));
