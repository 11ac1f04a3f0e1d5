import type { GameFile } from '../../engine/files.ts';
import { ODDS_RULES } from '../../rulebook/odds.ts';
import { toGame } from '../../rulebook/scoring.ts';
import { Budget, STEPS } from '../../solver/budget.ts';
import type { Outcomes } from '../../solver/census.ts';
import type { Censuses } from '../../solver/censuses.ts';
import { orUnavailable, toNumber } from '../../solver/figure.ts';
import { type Model, modelsOf } from '../../solver/model.ts';
import { refuseOdds } from '../../solver/reasons.ts';
import { spreadOf } from '../../solver/spin-spread.ts';
import { type Plan, planRounds } from '../simulation/plan.ts';
import { NO_PAYS, type PayLaw, toLaw } from './law.ts';

/** A game, with all that counting its paid spin settles. */
export interface Subject extends Pick<Plan, 'game' | 'bonuses'> {
  model: Model;
  effort: number;
  /** The rounds that award no free spin, after the cap. Empty where the paid spin cannot be counted. */
  counted: PayLaw;
  /** The share of the others, and their paid spins if those are known. */
  share: number;
  triggering?: Outcomes;
}

/** It refuses what a simulation would. */
export function subjectOf(game: GameFile, censuses?: Censuses): Subject {
  const models = modelsOf(toGame(game), ODDS_RULES, new Budget(STEPS.returns), censuses);
  const { bonuses, effort } = planRounds(models);
  const model = models[0]!;
  const { base, tables } = model;
  const outcomes = orUnavailable(() => spreadOf(base).outcomes());
  if ('reason' in outcomes) {
    if (outcomes.reason.code === 'pays-too-large') refuseOdds(outcomes.reason);
    return { game, bonuses, effort, model, counted: NO_PAYS, share: 1 };
  }
  const plain = [...(outcomes.get(0) ?? [])].map(
    ([units, screens]) => [Math.min(units, tables.capUnits), Number(screens)] as const,
  );
  return {
    game,
    bonuses,
    effort,
    model,
    counted: toLaw(plain, Number(base.cycle)),
    share: toNumber(base.triggerRate()),
    triggering: new Map([...outcomes].filter(([spins]) => spins > 0)),
  };
}
