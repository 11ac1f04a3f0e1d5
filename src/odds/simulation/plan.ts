import { ZERO } from '../../engine/amount.ts';
import type { FactorRule, GameFile } from '../../engine/files.ts';
import { toGame } from '../../engine/game.ts';
import { LIMITS } from '../../engine/limits.ts';
import { type Result, attempt, refuse } from '../../engine/problem.ts';
import { Budget, STEPS } from '../budget.ts';
import { type Model, type Special, agreed, modelsOf } from '../exact/model.ts';
import { toNumber } from '../figure.ts';
import { type OddsProblem, refuseOdds } from '../reasons.ts';

/** Past this many free spins on average, even one bonus would hold up a worker. */
const LONGEST_BONUS = 1_000_000;
const SPINS_PER_CHUNK = 2 ** 18;

export interface SimulationOptions {
  rounds: number;
  seed: number;
}

/** A simulation, cut into numbered chunks. Plain data, to be sent to each worker. */
export interface Plan extends SimulationOptions {
  game: GameFile;
  wildFactors: FactorRule;
  /** A draw from 0 to 1 takes the first symbol whose `upTo` is above it. */
  specials: { symbol: number; upTo: number }[];
  unitsPerBet: number;
  chunkRounds: number;
  chunks: number;
}

function checkWhole(value: number, min: number, max: number, field: string): void {
  if (!Number.isInteger(value) || value < min || value > max) refuse({ code: 'not-whole', min, max }, [field]);
}

function checkFactorRule(models: readonly Model[]): void {
  if (models.length === 1) return;
  agreed(models, ({ base }) => base.meanPay());
  if (models[0]!.triggers) agreed(models, ({ free }) => free.meanPay());
}

function drawOfSpecial(model: Model): Special[] {
  const [draw, ...others] = model.draws;
  const matters =
    others.length > 0 && model.triggers && model.candidates.some((symbol) => model.free.meanExpansion(symbol).gt(0));
  return matters ? refuseOdds({ code: 'unknown-special-weights' }) : draw!;
}

/** A rough upper bound on the free spins of an average round. Refuses those that would not end. */
function freeSpinsAtMost(model: Model, draw: readonly Special[]): number {
  const { game, tables, base, free } = model;
  const spinsPerSpin = toNumber(free.meanAward());
  const firstAward = tables.scatters.reduce((most, { spins }) => most + Math.max(...spins), 0);
  const isEndless = free.meanAward().gte(1);
  let length = Math.min(tables.spinLimit, isEndless ? Infinity : firstAward / (1 - spinsPerSpin));
  if (game.cap && length > LONGEST_BONUS / 1000) {
    const slowestPay = Math.min(...draw.map(({ symbol }) => toNumber(model.firstFreeSpin(symbol))));
    length = Math.min(length, toNumber(game.cap) / slowestPay);
  }
  if (length === Infinity)
    refuseOdds(game.cap ? { code: 'cap-out-of-reach' } : { code: 'endless-free-spins', spinsPerSpin });
  if (length > LONGEST_BONUS) refuseOdds({ code: 'free-spins-too-long', most: LONGEST_BONUS });
  return length * Math.min(1, toNumber(base.meanAward()));
}

export function planSimulation(file: GameFile, { rounds, seed }: SimulationOptions): Result<Plan, OddsProblem> {
  return attempt(() => {
    checkWhole(rounds, 1, LIMITS.rounds, 'rounds');
    checkWhole(seed, 0, Number.MAX_SAFE_INTEGER, 'seed');
    const models = modelsOf(toGame(file), new Budget(STEPS.returns));
    const model = models[0]!;
    const { rules, unitsPerBet, lineWords } = model.tables;
    checkFactorRule(models);
    const draw = drawOfSpecial(model);
    const spinsPerRound = 1 + (model.triggers ? freeSpinsAtMost(model, draw) : 0);
    const chunkRounds = Math.ceil(SPINS_PER_CHUNK / spinsPerRound / Math.max(1, lineWords));
    let upTo = ZERO;
    return {
      game: file,
      rounds,
      seed,
      wildFactors: rules.wildFactors,
      specials: draw.map(({ symbol, chance }) => ({ symbol, upTo: toNumber((upTo = upTo.add(chance))) })),
      unitsPerBet,
      chunkRounds,
      chunks: Math.ceil(rounds / chunkRounds),
    };
  });
}
