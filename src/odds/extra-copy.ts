import { type Game, whyNoLanding } from '../engine/game.ts';
import { LIMITS } from '../engine/limits.ts';
import { type Result, attempt } from '../engine/problem.ts';
import { ODDS_RULES } from '../rulebook/odds.ts';
import { Budget, STEPS } from '../solver/budget.ts';
import { Censuses } from '../solver/censuses.ts';
import { type Figure, exactly, orUnavailable } from '../solver/figure.ts';
import { lazy } from '../solver/lazy.ts';
import { Model, agreed, modelsOf } from '../solver/model.ts';
import { type OddsProblem, refuseOdds } from '../solver/reasons.ts';
import { stripsOf } from '../solver/reels.ts';
import type { StripSet } from './strips.ts';

export interface ExtraCopies {
  symbol: string;
  /** For each reel: the RTP with one more copy, less the RTP now. */
  changes: Figure[];
}

const MOST_SCREENS_A_COPY = 20_000;

/** Free spins without strips of their own follow the base strips, and so get the copy too. */
function withCopy(game: Game, set: StripSet, symbol: number, reel: number): Game {
  const strips = stripsOf(game);
  if (whyNoLanding(game, symbol, reel)) refuseOdds({ code: 'not-on-this-reel' });
  if (strips[set][reel]!.length === LIMITS.stops) refuseOdds({ code: 'strip-full' });
  const longer = strips[set].with(reel, [...strips[set][reel]!, symbol]);
  const isShared = set === 'base' && strips.free === strips.base;
  return { ...game, strips: isShared ? { base: longer, free: longer } : { ...strips, [set]: longer } };
}

/**
 * The change in RTP from one more copy of each symbol on each reel. The copy goes after the strip's last stop:
 * its neighbours decide which windows it shares, so another place can give a slightly different figure.
 */
export function computeExtraCopies(game: Game, set: StripSet = 'base'): Result<ExtraCopies[], OddsProblem> {
  return attempt(() => {
    const budget = new Budget(STEPS.figure);
    const few = new Censuses(MOST_SCREENS_A_COPY);
    const now = new Map(modelsOf(game, ODDS_RULES, budget, few).map((model) => [model.answer, model]));
    // A copy may raise a question that the game did not.
    const before = lazy(
      (answer: Model['answer']) => now.get(answer) ?? new Model(game, ODDS_RULES, budget, answer, few),
    );
    const changeFrom = (symbol: number, reel: number): Figure => {
      budget.spend(game.symbols.length * game.heights.length * 10);
      const models = modelsOf(withCopy(game, set, symbol, reel), ODDS_RULES, budget, few);
      return exactly(agreed(models, (model) => model.rtp().sub(before(model.answer).rtp())));
    };
    return game.ids.map((id, symbol) => ({
      symbol: id,
      changes: stripsOf(game)[set].map((_, reel) => orUnavailable(() => changeFrom(symbol, reel))),
    }));
  });
}
