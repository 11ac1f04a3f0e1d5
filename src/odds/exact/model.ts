import { type Amount, ONE, ZERO, sum } from '../../engine/amount.ts';
import { FACTOR_RULES, type FactorRule } from '../../engine/files.ts';
import type { Game, Reels } from '../../engine/game.ts';
import { NO_SPECIAL } from '../../engine/scorer/round-state.ts';
import { type Tables, compile } from '../../engine/scorer/tables.ts';
import { isOrdinary } from '../../engine/symbols.ts';
import type { Budget } from '../budget.ts';
import { lazy } from '../lazy.ts';
import { refuseOdds } from '../reasons.ts';
import { stripsOf } from '../strips.ts';
import { meanFreeSpins } from './bonus-length.ts';
import { readReel } from './reels.ts';
import { Spin } from './spin.ts';

/** A symbol that may be the special one. A game without an expansion has one, `NO_SPECIAL`. */
export interface Special {
  symbol: number;
  chance: Amount;
}

/** The averages of a round, under one rule for wild factors and before the cap. */
export class Model {
  readonly game: Game;
  readonly tables: Tables;
  /** The symbols that can be special, and whether the game gives their chances. */
  readonly candidates: readonly number[];
  readonly hasWeights: boolean;
  private readonly budget: Budget;

  constructor(game: Game, wildFactors: FactorRule, budget: Budget) {
    this.game = game;
    this.tables = compile(game, { ...game.rules, wildFactors });
    this.candidates = game.symbols.flatMap((symbol, index) =>
      game.freeSpins.expands && isOrdinary(symbol) ? index : [],
    );
    this.hasWeights = this.candidates.some((symbol) => game.symbols[symbol]!.specialWeight.gt(0));
    this.budget = budget;
  }

  private readonly spinOn = lazy((strips: Reels) => {
    const { tables, game, budget } = this;
    const reels = strips.map((strip, reel) => readReel(tables, strip, game.heights[reel]!, budget));
    return new Spin(tables, reels, budget);
  });

  get base(): Spin {
    return this.spinOn(stripsOf(this.game).base);
  }

  get free(): Spin {
    return this.spinOn(stripsOf(this.game).free);
  }

  get triggers(): boolean {
    return this.base.meanAward().gt(0);
  }

  /** One draw of the special symbol; or, where the chances are unknown, one for each symbol being certain. */
  get draws(): Special[][] {
    if (this.candidates.length === 0) return [[{ symbol: NO_SPECIAL, chance: ONE }]];
    if (!this.hasWeights) return this.candidates.map((symbol) => [{ symbol, chance: ONE }]);
    const weightOf = (symbol: number): Amount => this.game.symbols[symbol]!.specialWeight;
    const total = sum(this.candidates.map(weightOf));
    const specials = this.candidates.map((symbol) => ({ symbol, chance: weightOf(symbol).div(total) }));
    return [specials.filter(({ chance }) => chance.gt(0))];
  }

  readonly freeSpinsPerRound = lazy(() =>
    this.triggers ? meanFreeSpins(this.base, this.free, this.budget.part()) : ZERO,
  );

  /** The mean pay of a free spin while no column has grown. */
  readonly firstFreeSpin = lazy((special: number) => {
    const expansion = special === NO_SPECIAL ? ZERO : this.free.meanExpansion(special);
    return this.free.meanPay().add(expansion).mul(this.game.freeSpins.factor);
  });

  /** The mean pay of every free spin, unless stored copies change it. */
  readonly freeSpin = lazy((special: number) => {
    const canGrow = special !== NO_SPECIAL && this.game.freeSpins.growsTo !== undefined;
    if (canGrow && this.free.meanExpansion(special, 1).gt(this.free.meanExpansion(special))) {
      const isOneSpinAtMost = this.freeSpinsPerRound().equals(this.base.triggerRate());
      if (!isOneSpinAtMost) refuseOdds({ code: 'growing-columns' });
    }
    return this.firstFreeSpin(special);
  });

  readonly freeRtp = lazy(() => {
    if (!this.triggers) return ZERO;
    const pays = this.draws.map((draw) => sum(draw.map(({ symbol, chance }) => this.freeSpin(symbol).mul(chance))));
    if (pays.some((pay) => !pay.equals(pays[0]!))) refuseOdds({ code: 'unknown-special-weights' });
    return pays[0]!.mul(this.freeSpinsPerRound());
  });

  readonly rtp = lazy(() => this.base.meanPay().add(this.freeRtp()));

  /** Turns a mean over all rounds into one over the rounds that award free spins. */
  perTrigger(perRound: Amount): Amount {
    return this.triggers ? perRound.div(this.base.triggerRate()) : refuseOdds({ code: 'never-triggers' });
  }
}

function factorsCanMeet(game: Game): boolean {
  const hasFactor = (cell: number): boolean => (game.symbols[cell]!.wild?.factor ?? 1) > 1;
  return Object.values(stripsOf(game)).some((strips) => strips.filter((strip) => strip.some(hasFactor)).length > 1);
}

/** One model for each rule for wild factors that the game leaves open. */
export function modelsOf(game: Game, budget: Budget): Model[] {
  const rule = game.rules.wildFactors;
  const open = factorsCanMeet(game) ? FACTOR_RULES : (['sum'] as const);
  return (rule === 'unknown' ? open : [rule]).map((wildFactors) => new Model(game, wildFactors, budget));
}

/** What every model gives; a figure on which they differ is unavailable. */
export function agreed(models: readonly Model[], amountOf: (model: Model) => Amount): Amount {
  const [first, ...others] = models.map(amountOf);
  return others.every((other) => other.equals(first!)) ? first! : refuseOdds({ code: 'unknown-wild-factors' });
}
