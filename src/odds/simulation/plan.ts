import type { Bonus } from '../../engine/added.ts';
import { type Amount, ZERO } from '../../engine/amount.ts';
import type { GameFile } from '../../engine/files.ts';
import type { StripSet } from '../../engine/game.ts';
import { LIMITS } from '../../engine/limits.ts';
import { type Result, attempt, refuse } from '../../engine/problem.ts';
import { ODDS_RULES } from '../../rulebook/odds.ts';
import { toGame } from '../../rulebook/scoring.ts';
import { Budget, STEPS } from '../../solver/budget.ts';
import { Censuses } from '../../solver/censuses.ts';
import { orUnavailable, toNumber } from '../../solver/figure.ts';
import { type Drawn, type Model, agreed, modelsOf } from '../../solver/model.ts';
import { type OddsProblem, refuseOdds } from '../../solver/reasons.ts';
import { roundDeviation } from '../deviations.ts';
import { PILOT_SPINS, pilotSpin, screensPerSpin } from './pilot.ts';

/** Past this many free spins on average, even one bonus would hold up a worker. */
export const LONGEST_BONUS = 1_000_000;
const EFFORT_PER_SCREEN_WITHOUT_SHORTCUT = 8;
const SPINS_PER_CHUNK = 2 ** 18;

export interface SimulationOptions {
  rounds: number;
  seed: number;
}

/** A simulation, cut into numbered chunks. Plain data, to be sent to each worker. */
export interface Plan extends SimulationOptions {
  game: GameFile;
  /** A draw from 0 to 1 takes the first bonus whose `upTo` is above it. */
  bonuses: { bonus: Bonus; upTo: number }[];
  unitsPerBet: number;
  /** Of a round, where it can be counted. */
  exactSd: number | null;
  chunkRounds: number;
  chunks: number;
}

export function checkWhole(value: number, min: number, max: number, field: string): void {
  if (!Number.isInteger(value) || value < min || value > max) refuse({ code: 'not-whole', min, max }, [field]);
}

function checkModelsAgree(models: readonly Model[]): void {
  if (models.length === 1) return;
  const { triggers, rules } = models[0]!;
  for (const set of triggers ? (['base', 'free'] as const) : (['base'] as const)) {
    const mean = orUnavailable(() => agreed(models, (model) => model[set].meanPay()));
    // What cannot be counted cannot be shown to agree.
    if ('reason' in mean) refuseOdds(mean.reason.code === 'no-shortcut' ? rules.question.ifItMatters : mean.reason);
  }
}

function onlyDraw(model: Model): Drawn[] {
  const [draw, ...others] = model.draws;
  const matters =
    others.length > 0 && model.triggers && model.features.some((feature) => model.free.meanFeature(feature).gt(0));
  return matters ? refuseOdds(model.rules.draw.ifChancesUnknown) : draw!;
}

/** A rough upper bound on the free spins of an average round. Refuses those that would not end. */
function freeSpinsAtMost(model: Model, draw: readonly Drawn[]): number {
  const { game, tables, base, free } = model;
  const meanOf = (count: () => Amount, set: StripSet, of: 'pay' | 'award'): number => {
    const mean = orUnavailable(count);
    if (!('reason' in mean)) return toNumber(mean);
    return mean.reason.code === 'no-shortcut' ? pilotSpin(tables, set)[of] : refuseOdds(mean.reason);
  };
  const spinsPerSpin = meanOf(free.meanAward, 'free', 'award');
  const firstAward = base.counted.reduce((most, { spins }) => most + Math.max(...spins), 0);
  let length = Math.min(tables.spinLimit, spinsPerSpin >= 1 ? Infinity : firstAward / (1 - spinsPerSpin));
  if (game.cap && length > LONGEST_BONUS / 1000) {
    const slowestPay = Math.min(
      ...draw.map(({ feature }) => meanOf(() => model.firstFreeSpin(feature), 'free', 'pay')),
    );
    length = Math.min(length, toNumber(game.cap) / slowestPay);
  }
  if (length === Infinity)
    refuseOdds(game.cap ? { code: 'cap-out-of-reach' } : { code: 'endless-free-spins', spinsPerSpin });
  if (length > LONGEST_BONUS) refuseOdds({ code: 'free-spins-too-long', most: LONGEST_BONUS });
  return length * Math.min(1, meanOf(base.meanAward, 'base', 'award'));
}

/** How a bonus is drawn, and the work of a round, where a usual spin takes 1. Refuses a game that cannot be played. */
export function planRounds(
  models: readonly Model[],
): Pick<Plan, 'bonuses'> & { spinsPerRound: number; effort: number } {
  const model = models[0]!;
  checkModelsAgree(models);
  const draw = onlyDraw(model);
  const sets: StripSet[] = model.triggers ? ['base', 'free'] : ['base'];
  let upTo = ZERO;
  return {
    bonuses: draw.map(({ feature, chance }) => ({
      bonus: feature?.bonus ?? {},
      upTo: toNumber((upTo = upTo.add(chance))),
    })),
    spinsPerRound: 1 + (model.triggers ? freeSpinsAtMost(model, draw) : 0),
    effort:
      model.base.mode?.effort ??
      EFFORT_PER_SCREEN_WITHOUT_SHORTCUT * Math.max(...sets.map((set) => screensPerSpin(model.tables, set))),
  };
}

export function planSimulation(game: GameFile, { rounds, seed }: SimulationOptions): Result<Plan, OddsProblem> {
  return attempt(() => {
    checkWhole(rounds, 1, LIMITS.rounds, 'rounds');
    checkWhole(seed, 0, Number.MAX_SAFE_INTEGER, 'seed');
    const models = modelsOf(toGame(game), ODDS_RULES, new Budget(STEPS.returns), new Censuses(PILOT_SPINS));
    const { bonuses, spinsPerRound, effort } = planRounds(models);
    const chunkRounds = Math.ceil(SPINS_PER_CHUNK / spinsPerRound / effort);
    const exactSd = game.cap === undefined ? orUnavailable(() => ({ value: roundDeviation(models) })).value : null;
    const { unitsPerBet } = models[0]!.tables;
    return { game, rounds, seed, bonuses, unitsPerBet, exactSd, chunkRounds, chunks: Math.ceil(rounds / chunkRounds) };
  });
}
