import { type BuyFigures, buyFigures } from '../rules/buy/odds.ts';
import { type SpecialFigures, specialFigures, specialSymbolDraw } from '../rules/expansion/odds.ts';
import { linesOdds } from '../rules/lines/odds.ts';
import { type RunContribution, runContributions } from '../rules/runs/odds.ts';
import { type ScatterContribution, scatterContributions, scatterCounts } from '../rules/scatters/odds.ts';
import { waysOdds } from '../rules/ways/odds.ts';
import { factorQuestion } from '../rules/wilds/odds.ts';
import type { FigureOf, Model } from '../solver/model.ts';
import type { OddsRules } from '../solver/rule.ts';

export const ODDS_RULES: OddsRules = {
  modes: { ways: waysOdds, lines: linesOdds },
  countedPays: scatterCounts,
  draw: specialSymbolDraw,
  question: factorQuestion,
};

/** What one kind of win on the paid spin adds to the RTP. */
export type Contribution = RunContribution | ScatterContribution;

export interface RuleFigures extends SpecialFigures, BuyFigures {
  /** Adds up to `baseRtp`; wins that never come are left out. */
  contributions: Contribution[];
}

export function ruleFigures(model: Model, figure: FigureOf): RuleFigures {
  const parts = [...runContributions(model, figure), ...scatterContributions(model, figure)];
  return {
    contributions: parts.filter(({ rtp }) => rtp.value !== 0),
    ...specialFigures(model, figure),
    ...buyFigures(model, figure),
  };
}
