import type { Mode } from '../engine/files.ts';
import type { Tables } from '../engine/tables.ts';
import { anywhereOdds } from '../rules/anywhere/odds.ts';
import { type BuyFigures, buyFigures } from '../rules/buy/odds.ts';
import { cascadeGoesOn } from '../rules/cascade/odds.ts';
import { type CountContribution, countContributions } from '../rules/counts/odds.ts';
import { inEachDirection } from '../rules/direction/odds.ts';
import { type SpecialFigures, specialFigures, specialSymbolDraw } from '../rules/expansion/odds.ts';
import { linesOdds } from '../rules/lines/odds.ts';
import { type RunContribution, runContributions } from '../rules/runs/odds.ts';
import { type ScatterContribution, scatterContributions, scatterCounts } from '../rules/scatters/odds.ts';
import { waysOdds } from '../rules/ways/odds.ts';
import { factorQuestion } from '../rules/wilds/odds.ts';
import type { FigureOf, Model } from '../solver/model.ts';
import type { ModeOdds, OddsRules } from '../solver/rule.ts';

const BY_MODE: Record<Mode, ((tables: Tables) => ModeOdds) | undefined> = {
  ways: inEachDirection(waysOdds),
  lines: inEachDirection(linesOdds),
  anywhere: anywhereOdds,
  cluster: undefined,
};

export const ODDS_RULES: OddsRules = {
  mode: (tables) => BY_MODE[tables.game.mode]?.(tables),
  goesOn: cascadeGoesOn,
  countedPays: scatterCounts,
  draw: specialSymbolDraw,
  question: factorQuestion,
};

/** What one kind of win on the paid spin adds to the RTP. */
export type Contribution = RunContribution | CountContribution | ScatterContribution;

export interface RuleFigures extends SpecialFigures, BuyFigures {
  /** Adds up to `baseRtp`; wins that never come are left out. */
  contributions: Contribution[];
}

export function ruleFigures(model: Model, figure: FigureOf): RuleFigures {
  const parts = [runContributions, countContributions, scatterContributions].flatMap<Contribution>((of) =>
    of(model, figure),
  );
  return {
    contributions: parts.filter(({ rtp }) => rtp.value !== 0),
    ...specialFigures(model, figure),
    ...buyFigures(model, figure),
  };
}
