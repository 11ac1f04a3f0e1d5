import type { GameFile } from '../engine/files.ts';
import { attempt } from '../engine/problem.ts';
import { toDistributionResult } from '../formats/odds.ts';
import { plural } from '../i18n/language.ts';
import { formatWhole } from '../i18n/numbers.ts';
import { FIGURE_NAMES } from '../odds/figure-messages.ts';
import { describeOddsProblem } from '../odds/messages.ts';
import { type Distribution, type DistributionOptions, planDistribution } from '../odds/round/distribution.ts';
import { LEAST_CHANCE, type RoundFigure } from '../odds/round/figures.ts';
import { blockPlayer } from '../odds/round/sampled.ts';
import type { Unavailable } from '../solver/figure.ts';
import type { JsonFlag } from './arguments.ts';
import { loadGame, orFail } from './input.ts';
import { FigureWriter, bets, decimal, oneIn, percent, progress, table } from './report.ts';
import { Failure, interruption, printJson, printLines, showProgress } from './terminal.ts';
import { withWorkers } from './threads.ts';

export type DistributionFlags = JsonFlag & DistributionOptions;

const chance = (value: number): string => percent(value < LEAST_CHANCE ? 0 : value);

function basisOf({ sample, session }: Distribution, { seed }: DistributionFlags): string[] {
  const played = sample && `${formatWhole(sample.rounds, 'en')} ${sample.bonusesOnly ? 'bonuses' : 'rounds'}`;
  if (played) return [`Sampled figures have a 95% interval, from ${played} with seed ${seed}.`];
  return session && 'interval' in session.lasts ? [`Sampled figures have a 95% interval, with seed ${seed}.`] : [];
}

function report({ name, cap }: GameFile, result: Distribution, flags: DistributionFlags): string[] {
  const { bought, bankroll, session: rounds = 0 } = flags;
  const [figures, names] = [new FigureWriter(), FIGURE_NAMES.en];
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
  const { capCost, session } = result;
  return [
    name,
    `${bought ? 'The rounds that award free spins' : 'The whole round'}${cap ? ', after the cap' : ''}.`,
    ...basisOf(result, flags),
    '',
    ...table([
      row(bought ? 'Mean, the fair price of a buy' : 'Mean', result.mean, bets),
      row(bought ? names.buyRtp : names.rtp, result.rtp, percent),
      ...(cap ? [row(names.capRate, result.capRate, chance)] : []),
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
      ? section(
          `A session of ${formatWhole(rounds, 'en')} ${plural('en', rounds, 'round', 'rounds')}, from a bankroll of ${bankroll}`,
          [row('Lasts', session.lasts, chance), row('Ends ahead', session.ahead, chance)],
        )
      : []),
    ...figures.notes,
  ];
}

export async function distributionCommand(gamePath: string, flags: DistributionFlags): Promise<void> {
  if ((flags.bankroll === undefined) !== (flags.session === undefined)) {
    throw new Failure('--bankroll and --session go together, as in --bankroll 100 --session 500.');
  }
  const game = loadGame(gamePath);
  const onProgress = (done: number): void => showProgress(() => `Sampling: ${progress(done)}`);
  const pending = orFail(
    gamePath,
    attempt(() => planDistribution(game, { ...flags, onProgress })),
    describeOddsProblem,
  );
  const { sampling } = pending;
  if (sampling) {
    const played = await withWorkers(blockPlayer, sampling.task, (runners) => sampling.playOn(runners, interruption()));
    orFail(gamePath, played, describeOddsProblem);
  }
  const result = pending.result();
  if (flags.json) printJson(toDistributionResult(result));
  else printLines(report(game, result, flags));
}
