import type { Game } from '../engine/game.ts';
import { LIMITS } from '../engine/limits.ts';
import { type Result, attempt } from '../engine/problem.ts';
import { Budget, STEPS } from './budget.ts';
import { Model, agreed, modelsOf } from './exact/model.ts';
import { type Figure, exactly, orUnavailable } from './figure.ts';
import { FACTOR_RULES } from '../engine/files.ts';
import { type OddsProblem, refuseOdds } from './reasons.ts';
import { type StripSet, stripsOf } from './strips.ts';

export interface ExtraCopies {
  symbol: string;
  /** For each reel: the RTP with one more copy, less the RTP now. */
  changes: Figure[];
}

/** Free spins without strips of their own follow the base strips, and so get the copy too. */
function withCopy(game: Game, set: StripSet, symbol: number, reel: number): Game {
  const strips = stripsOf(game);
  if (game.symbols[symbol]!.wild?.reels.includes(reel + 1) === false) refuseOdds({ code: 'not-on-this-reel' });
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
    const before = new Map(FACTOR_RULES.map((rule) => [rule, new Model(game, rule, budget)]));
    const changeFrom = (symbol: number, reel: number): Figure => {
      budget.spend(game.symbols.length * game.heights.length * 10);
      const models = modelsOf(withCopy(game, set, symbol, reel), budget);
      return exactly(agreed(models, (model) => model.rtp().sub(before.get(model.tables.rules.wildFactors)!.rtp())));
    };
    return game.ids.map((id, symbol) => ({
      symbol: id,
      changes: stripsOf(game)[set].map((_, reel) => orUnavailable(() => changeFrom(symbol, reel))),
    }));
  });
}
