import { plural } from '../i18n/language.ts';
import { formatWhole } from '../i18n/numbers.ts';
import { FIGURE_NAMES, VARIANCE_NOTES } from '../odds/figure-messages.ts';
import { describeOddsProblem } from '../odds/messages.ts';
import { type Plan, type SimulationOptions, planSimulation } from '../odds/simulation/plan.ts';
import { runSimulation } from '../odds/simulation/pool.ts';
import type { SampledFigure, Simulation } from '../odds/simulation/summary.ts';
import type { JsonFlag } from './arguments.ts';
import { loadGame, orFail } from './input.ts';
import { chunkPlayer } from './jobs.ts';
import { bets, percent, progress, table } from './report.ts';
import { interruption, printJson, printLines, showProgress } from './terminal.ts';
import { usualWorkers, withWorkers } from './threads.ts';

export interface SimulateFlags extends JsonFlag, SimulationOptions {
  workers?: number;
}

function report({ game, rounds: planned }: Plan, result: Simulation): string[] {
  const row = (name: string, { value, interval }: SampledFigure): string[] => [
    name,
    percent(value),
    interval.map(percent).join(' to '),
  ];
  const names = FIGURE_NAMES.en;
  const cap = result.capRate ? ', with the cap' : '';
  return [
    game.name,
    `Sampled: ${formatWhole(result.rounds, 'en')} whole ${plural('en', result.rounds, 'round', 'rounds')}${cap}, seed ${result.seed}.`,
    ...(result.rounds < planned ? [`Stopped before the ${formatWhole(planned, 'en')} asked for.`] : []),
    '',
    ...table([
      ['', '', '95% interval'],
      row(names.rtp, result.rtp),
      row(names.hitRate, result.hitRate),
      row(names.triggerRate, result.triggerRate),
      ...(result.capRate ? [row(names.capRate, result.capRate)] : []),
      ['Standard deviation, round', bets(result.roundSd.value)],
      ['Most that a round paid', bets(result.maxPay.value)],
    ]),
    '',
    VARIANCE_NOTES.en[result.variance],
  ];
}

export async function simulateCommand(gamePath: string, { json, workers, rounds, seed }: SimulateFlags): Promise<void> {
  const plan = orFail(gamePath, planSimulation(loadGame(gamePath), { rounds, seed }), describeOddsProblem);
  const show = ({ rounds: played, rtp }: Simulation): void =>
    showProgress(() => `${progress(played / rounds)}, ${formatWhole(played, 'en')} rounds, RTP ${percent(rtp.value)}`);
  // Each report of progress costs a summary.
  const options = { signal: interruption(), onProgress: process.stderr.isTTY ? show : undefined };
  const threads = Math.min(workers ?? usualWorkers(), plan.chunks);
  const outcome = await withWorkers(chunkPlayer, plan, (runners) => runSimulation(plan, runners, options), threads);
  const result = orFail(gamePath, outcome, describeOddsProblem);
  if (json) printJson(result);
  else printLines(report(plan, result));
}
