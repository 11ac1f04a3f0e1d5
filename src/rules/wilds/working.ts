import type { Term } from '../../explain/formula.ts';
import { factorTerm } from '../../explain/working.ts';
import { bilingual } from '../../i18n/language.ts';

export const WILDS_ONLY = bilingual('wilds only', 'Wilds seuls');
const WILD_FACTOR = bilingual('wild factor', 'facteur du Wild');

export function wildFactorTerm(factor: number): Term | false {
  return factorTerm(factor, WILD_FACTOR);
}
