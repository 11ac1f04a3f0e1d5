import type { OddsRules } from '../../solver/rule.ts';

/** What falls depends on what won, across the reels, so no fold follows a chain. */
export const cascadeGoesOn: OddsRules['goesOn'] = ({ cascade }) =>
  cascade && { differsWhenFree: cascade.freeFactors !== undefined };
