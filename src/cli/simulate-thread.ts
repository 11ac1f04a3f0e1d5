import { parentPort, workerData } from 'node:worker_threads';
import { ChunkPlayer } from '../odds/simulation/chunk.ts';
import type { Plan } from '../odds/simulation/plan.ts';

const player = new ChunkPlayer(workerData as Plan);
parentPort!.on('message', (chunk: number) => parentPort!.postMessage(player.play(chunk)));
