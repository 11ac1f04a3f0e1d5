import { readAmount } from '../../engine/amount.ts';
import type { PayColumns } from '../../explain/lab-rule.ts';
import { upTo } from '../../explain/patch.ts';
import { bilingual } from '../../i18n/language.ts';

const USUAL_SHORTEST = 3;

export const RUN_COLUMNS: PayColumns = {
  caption: bilingual('Rates by length of run', 'Taux selon la longueur de la série'),
  name: bilingual(
    (length: number) => `run of ${length}`,
    (length) => `série de ${length}`,
  ),
  rateName: bilingual(
    (length: number) => `Rate for a run of ${length}`,
    (length) => `Taux de la série de ${length}`,
  ),
  shown({ symbols, heights }, asked = []) {
    const listed = symbols.flatMap(({ pays = {} }) => Object.keys(pays).map(Number));
    return upTo(heights.length, Math.min(USUAL_SHORTEST, heights.length, ...listed, ...asked));
  },
  // A file lists every length from the shortest that pays: a gap is a rate of 0, and a longer run pays as the longest.
  fit(rates, reels, typedFor = reels) {
    const shortest = Math.min(reels + 1, ...upTo(reels).filter((length) => readAmount(rates[length] ?? 0).gt(0)));
    return Object.fromEntries(
      upTo(reels).flatMap((length) => {
        const rate = rates[Math.min(length, typedFor)] ?? (length > shortest ? 0 : undefined);
        return rate === undefined ? [] : [[length, rate]];
      }),
    );
  },
};
