import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { formatWhole } from '../i18n/numbers.ts';
import { ChunkPlayer, type ChunkResult } from '../odds/simulation/chunk.ts';
import { type Plan, type SimulationOptions, planSimulation } from '../odds/simulation/plan.ts';
import { type ChunkRunner, runSimulation } from '../odds/simulation/pool.ts';
import type { SampledFigure, Simulation } from '../odds/simulation/summary.ts';
import type { JsonFlag } from './arguments.ts';
import { loadGame } from './input.ts';
import { bets, orFailOdds, percent, table } from './odds-report.ts';
import { printJson, printLines } from './terminal.ts';

export interface SimulateFlags extends JsonFlag, SimulationOptions {
  workers?: number;
}

/** Chunks sent ahead to each thread, so that it stays busy while the main thread plays one of its own. */
const QUEUE = 3;
const MOST_WORKERS_BY_DEFAULT = 8;
const PROGRESS_MS = 100;
const INTERRUPTED = 130;
const CLEAR_LINE = '\r\u001b[K';

function runnersOn(thread: Worker): ChunkRunner[] {
  const waiting: ((result: ChunkResult) => void)[] = [];
  thread.on('message', (result: ChunkResult) => waiting.shift()!(result));
  return Array<ChunkRunner>(QUEUE).fill(
    (chunk) =>
      new Promise((resolve) => {
        waiting.push(resolve);
        thread.postMessage(chunk);
      }),
  );
}

/** The main thread is one of the workers. It pauses before each chunk to hear from the others, and from Ctrl+C. */
function runnerHere(plan: Plan): ChunkRunner {
  const player = new ChunkPlayer(plan);
  return (chunk) => nextTurn().then(() => player.play(chunk));
}

function progressLine(plan: Plan): (soFar: Simulation) => void {
  let shownAt = 0;
  return ({ rounds, rtp }) => {
    if (performance.now() - shownAt < PROGRESS_MS) return;
    shownAt = performance.now();
    const done = Math.floor((100 * rounds) / plan.rounds);
    process.stderr.write(
      `${CLEAR_LINE}${done}%, ${formatWhole(rounds, 'en')} rounds, RTP ${percent(rtp.value)} (Ctrl+C stops)`,
    );
  };
}

function report({ game, rounds: planned }: Plan, result: Simulation): string[] {
  const row = (name: string, { value, interval }: SampledFigure): string[] => [
    name,
    percent(value),
    interval.map(percent).join(' to '),
  ];
  const cap = result.capRate ? ', with the cap' : '';
  return [
    game.name,
    `Sampled: ${formatWhole(result.rounds, 'en')} whole ${result.rounds === 1 ? 'round' : 'rounds'}${cap}, seed ${result.seed}.`,
    ...(result.rounds < planned ? [`Stopped before the ${formatWhole(planned, 'en')} asked for.`] : []),
    '',
    ...table([
      ['', '', '95% interval'],
      row('RTP', result.rtp),
      row('Hit rate', result.hitRate),
      row('Trigger rate', result.triggerRate),
      ...(result.capRate ? [row('Rounds that reach the cap', result.capRate)] : []),
      ['Standard deviation, round', bets(result.roundSd.value)],
      ['Most that a round paid', bets(result.maxPay.value)],
    ]),
  ];
}

export async function simulateCommand(gamePath: string, { json, workers, rounds, seed }: SimulateFlags): Promise<void> {
  const plan = orFailOdds(gamePath, planSimulation(loadGame(gamePath), { rounds, seed }));
  const wanted = workers ?? Math.min(availableParallelism(), MOST_WORKERS_BY_DEFAULT);
  const threads = Array.from(
    { length: Math.min(wanted, plan.chunks) - 1 },
    () => new Worker(new URL('./simulate-thread.js', import.meta.url), { workerData: plan }),
  );
  const interruption = new AbortController();
  process.once('SIGINT', () => interruption.abort());

  const showsProgress = process.stderr.isTTY;
  const outcome = await runSimulation(plan, [runnerHere(plan), ...threads.flatMap(runnersOn)], {
    signal: interruption.signal,
    onProgress: showsProgress ? progressLine(plan) : undefined,
  });
  for (const thread of threads) void thread.terminate();
  if (showsProgress) process.stderr.write(CLEAR_LINE);

  const result = orFailOdds(gamePath, outcome);
  if (result.rounds < rounds) process.exitCode = INTERRUPTED;
  if (json) printJson(result);
  else printLines(report(plan, result));
}
