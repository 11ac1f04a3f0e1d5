import { attempt } from '../engine/problem.ts';
import { toDistributionResult } from '../formats/odds.ts';
import { formatWhole } from '../i18n/numbers.ts';
import { type Distribution, type DistributionOptions, planDistribution } from '../odds/round/distribution.ts';
import { LEAST_CHANCE, type RoundFigure } from '../odds/round/figures.ts';
import type { Unavailable } from '../solver/figure.ts';
import type { JsonFlag } from './arguments.ts';
import { loadGame } from './input.ts';
import { FigureWriter, bets, decimal, oneIn, orFailOdds, percent, table } from './odds-report.ts';
import { ProgressLine, interruption } from './progress.ts';
import { Failure, printJson, printLines } from './terminal.ts';
import { usualWorkers, withWorkers } from './threads.ts';

export type DistributionFlags = JsonFlag & DistributionOptions;

const chance = (value: number): string => percent(value < LEAST_CHANCE ? 0 : value);

function report(result: Distribution, { bought, bankroll, session: rounds }: DistributionFlags): string[] {
  const figures = new FigureWriter();
  function row(name: string, figure: RoundFigure | Unavailable, format: (value: number) => string): string[] {
    if (figure.value === null) return [name, figures.write(figure, format)];
    const how = figure.interval ? `sampled, ${figure.interval.map(format).join(' to ')}` : 'computed';
    return [
      name,
      format(figure.value),
      format === chance && figure.value >= LEAST_CHANCE ? oneIn(figure.value) : '',
      how,
    ];
  }
  const section = (title: string, rows: string[][]): string[] => (rows.length > 0 ? ['', title, ...table(rows)] : []);
  const { capCost, session, sample } = result;
  return [
    `${bought ? 'The rounds that award free spins' : 'The whole round'}, after any cap.`,
    ...(sample
      ? [
          `Sampled figures have a 95% interval, from ${formatWhole(sample.rounds, 'en')} ${sample.bonusesOnly ? 'bonuses' : 'rounds'} with seed ${sample.seed}.`,
        ]
      : []),
    '',
    ...table([
      row(bought ? 'Mean, the fair price of a buy' : 'Mean', result.mean, bets),
      row(bought ? 'Return of a buy' : 'RTP', result.rtp, percent),
      row('Rounds that reach the cap', result.capRate, chance),
      ...(capCost?.value ? [row('RTP lost to the cap', capCost, percent)] : []),
    ]),
    ...section(
      'A round pays at least',
      result.atLeast.map((figure) => row(`${figure.pay} ×`, figure, chance)),
    ),
    ...section(
      'Percentiles',
      result.percentiles.map((figure) => row(`${decimal(100 * figure.share)}% pay at most`, figure, bets)),
    ),
    ...(session
      ? section(`A session of ${formatWhole(rounds!, 'en')} rounds, from a bankroll of ${bankroll}`, [
          row('Lasts', session.lasts, chance),
          row('Ends ahead', session.ahead, chance),
        ])
      : []),
    ...figures.notes,
  ];
}

export async function distributionCommand(gamePath: string, flags: DistributionFlags): Promise<void> {
  if ((flags.bankroll === undefined) !== (flags.session === undefined)) {
    throw new Failure('--bankroll and --session go together, as in --bankroll 100 --session 500.');
  }
  const [game, line] = [loadGame(gamePath), new ProgressLine()];
  const onProgress = (done: number): void => line.show(() => `Sampling: ${Math.floor(100 * done)}%`);
  const pending = orFailOdds(
    gamePath,
    attempt(() => planDistribution(game, { ...flags, onProgress })),
  );
  const { sampling } = pending;
  if (sampling) {
    const played = await withWorkers('sample', sampling.task, usualWorkers(), (runners) =>
      sampling.playOn(runners, interruption()),
    );
    line.clear();
    orFailOdds(gamePath, played);
  }
  const result = pending.result();
  if (flags.json) printJson(toDistributionResult(result));
  else printLines([game.name, ...report(result, flags)]);
}
