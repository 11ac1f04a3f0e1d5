import { RATES, type Rate, type StopEdit, type Targets } from '../design/brief.ts';
import { describeDesignProblem, describeObstacle } from '../design/messages.ts';
import { type TuneProgress, type Tuning, tuneGame } from '../design/tuner/tune.ts';
import { writeGame } from '../formats/write.ts';
import { plural } from '../i18n/language.ts';
import { formatWhole } from '../i18n/numbers.ts';
import { FIGURE_NAMES } from '../odds/figure-messages.ts';
import type { KnownFigure } from '../solver/figure.ts';
import type { JsonFlag } from './arguments.ts';
import { loadGame, orFail } from './input.ts';
import { checkCanCreate, createFile } from './output.ts';
import { oneIn, percent, table } from './report.ts';
import { interruption, printJson, printLines, showProgress } from './terminal.ts';

export interface TuneFlags extends JsonFlag, Targets {
  seed?: number;
  rounds?: number;
  lock?: string[];
  lockReel?: number[];
  out?: string;
}

function describeProgress({ rates: { rtp }, edits }: TuneProgress): string {
  return `Tuning: ${rtp ? `RTP ${percent(rtp.value)} after ${edits} edits` : 'measuring the game'}`;
}

function writeFigure(rate: Rate, { value, interval }: KnownFigure): string {
  const margin = interval ? ` ± ${(50 * (interval[1] - interval[0])).toPrecision(2)}` : '';
  return percent(value) + margin + (rate === 'triggerRate' && value > 0 && value < 1 ? ` (${oneIn(value)})` : '');
}

function editRow({ set, reel, stop, from, to }: StopEdit): string[] {
  const action = from === undefined ? `put ${to} above it` : to === undefined ? `take out ${from}` : `${from} → ${to}`;
  return [`${set === 'free' ? 'free spins, ' : ''}reel ${reel}, stop ${stop}`, action];
}

function basisOf({ game, rounds }: Tuning): string {
  const isCapped = game.cap !== undefined;
  if (!rounds) return `Exact${isCapped ? ', before the cap (reelmath distribution applies it)' : ''}.`;
  return `Sampled: ${formatWhole(rounds, 'en')} rounds a reading${isCapped ? ', with the cap' : ''}. A target counts as reached within the 95% interval.`;
}

function report(tuning: Tuning, flags: TuneFlags): string[] {
  const { game, edits, reached, before, after, missed, obstacles } = tuning;
  const count = `${edits.length} ${plural('en', edits.length, 'edit', 'edits')}`;
  const rows = RATES.filter((rate) => flags[rate] || before[rate]!.value > 0).map((rate) => [
    FIGURE_NAMES.en[rate],
    writeFigure(rate, before[rate]!),
    writeFigure(rate, after[rate]!),
    flags[rate] ? writeFigure(rate, { value: flags[rate] }) : '',
    missed.includes(rate) ? 'missed' : '',
  ]);
  return [
    game.name,
    reached ? `Reached in ${count}.` : `Not reached. This is the nearest game found, in ${count}.`,
    ...obstacles.map((obstacle) => describeObstacle(obstacle)),
    basisOf(tuning),
    '',
    ...table([['', 'before', 'after', 'target'], ...rows]),
    ...(edits.length > 0 ? ['', 'Edits, at the stops as they were', ...table(edits.map(editRow))] : []),
    '',
    flags.out ? `The game is in ${flags.out}.` : 'To keep this game, add --out FILE.',
  ];
}

export async function tuneCommand(gamePath: string, flags: TuneFlags): Promise<void> {
  const { json, out, lock, lockReel, ...options } = flags;
  const game = loadGame(gamePath);
  if (out) checkCanCreate(out);
  const result = await tuneGame(game, {
    ...options,
    lockedSymbols: lock,
    lockedReels: lockReel,
    signal: interruption(),
    onProgress: (progress) => showProgress(() => describeProgress(progress)),
  });
  const tuning = orFail(gamePath, result, describeDesignProblem);
  if (out) createFile(out, writeGame(tuning.game));
  if (!json) return printLines(report(tuning, flags));
  printJson({ ...tuning, obstacles: tuning.obstacles.map((one) => ({ ...one, why: describeObstacle(one) })) });
}
