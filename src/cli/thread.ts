import { parentPort, workerData } from 'node:worker_threads';
import { JOBS } from './jobs.ts';

const { job, input } = workerData as { job: number; input: never };
const run = JOBS[job]!(input);
parentPort!.on('message', (task: unknown[]) => parentPort!.postMessage(Reflect.apply(run, undefined, task)));
