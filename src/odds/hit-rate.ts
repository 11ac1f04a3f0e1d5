import type { Game } from '../engine/game.ts';
import { ODDS_RULES } from '../rulebook/odds.ts';
import { Budget, STEPS } from '../solver/budget.ts';
import { type Figure, exactly, orUnavailable } from '../solver/figure.ts';
import { modelsOf } from '../solver/model.ts';
import { SpinSpread } from '../solver/spin-spread.ts';

/** The hit rate of `computeOdds` alone, in a fraction of its time. */
export function computeHitRate(game: Game): Figure {
  return orUnavailable(() => {
    const [model] = modelsOf(game, ODDS_RULES, new Budget(STEPS.returns));
    return exactly(new SpinSpread(model!.base).hitRate());
  });
}
