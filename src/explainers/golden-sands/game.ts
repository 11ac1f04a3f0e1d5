import type { GameFile, Rules } from '../../engine/files.ts';
import * as field from '../../figures/fields.ts';
import { withBlank } from '../../figures/screen-edits.ts';
import { GOLDEN_SANDS } from '../../games/explained.ts';

export const BOOK = 'book';
export const SANDS_ORDINARY = GOLDEN_SANDS.symbols.filter(({ pays }) => pays).map(({ id }) => id);

export interface SandsAssumptions {
  bookWild: boolean;
  needsRealCopy: boolean;
}

export const SANDS_ASSUMED: SandsAssumptions = { bookWild: true, needsRealCopy: true };
export const sandsAssumptionFields: field.Fields<SandsAssumptions> = {
  bookWild: field.flag,
  needsRealCopy: field.flag,
};

export function sandsGame({ bookWild, needsRealCopy }: SandsAssumptions, rules: Partial<Rules> = {}): GameFile {
  return withBlank({
    ...GOLDEN_SANDS,
    symbols: GOLDEN_SANDS.symbols.map((symbol) =>
      symbol.id === BOOK && !bookWild ? { id: BOOK, scatter: symbol.scatter } : symbol,
    ),
    rules: { ...GOLDEN_SANDS.rules, wildsAlone: !needsRealCopy, ...rules },
  });
}
