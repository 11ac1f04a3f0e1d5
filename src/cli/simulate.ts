import { formatWhole } from '../i18n/numbers.ts';
import { VARIANCE_NOTES } from '../odds/figure-messages.ts';
import { type Plan, type SimulationOptions, planSimulation } from '../odds/simulation/plan.ts';
import { runSimulation } from '../odds/simulation/pool.ts';
import type { SampledFigure, Simulation } from '../odds/simulation/summary.ts';
import type { JsonFlag } from './arguments.ts';
import { loadGame } from './input.ts';
import { bets, orFailOdds, percent, table } from './odds-report.ts';
import { ProgressLine, interruption } from './progress.ts';
import { printJson, printLines } from './terminal.ts';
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
    '',
    VARIANCE_NOTES.en[result.variance],
  ];
}

export async function simulateCommand(gamePath: string, { json, workers, rounds, seed }: SimulateFlags): Promise<void> {
  const plan = orFailOdds(gamePath, planSimulation(loadGame(gamePath), { rounds, seed }));
  const line = new ProgressLine();
  const onProgress = ({ rounds: played, rtp }: Simulation): void =>
    line.show(
      () => `${Math.floor((100 * played) / rounds)}%, ${formatWhole(played, 'en')} rounds, RTP ${percent(rtp.value)}`,
    );
  const outcome = await withWorkers('simulate', plan, Math.min(workers ?? usualWorkers(), plan.chunks), (runners) =>
    runSimulation(plan, runners, { signal: interruption(), onProgress: process.stderr.isTTY ? onProgress : undefined }),
  );
  line.clear();
  const result = orFailOdds(gamePath, outcome);
  if (json) printJson(result);
  else printLines(report(plan, result));
}
