import type { Source } from '../../../../src/calculators/calculator.ts';
import { type Looks, looksOf } from '../../../widgets/looks.ts';
import { useLab } from '../lab-context.ts';

/** B's looks, and A's for the symbols that B no longer has. */
export function useBothLooks(pinned: Source): Looks {
  const { game, lang } = useLab();
  return looksOf({ symbols: [...game.symbols, ...pinned.game.symbols] }, lang);
}
