import type { GameFile, Mode } from '../engine/files.ts';
import type { Field, LabMode, LabRule, ModeInPar } from '../explain/lab-rule.ts';
import { buyInLab } from '../rules/buy/lab.ts';
import { coinsInLab } from '../rules/coins/lab.ts';
import { expansionInLab } from '../rules/expansion/lab.ts';
import { linesInLab, linesMode } from '../rules/lines/lab.ts';
import { scattersInLab } from '../rules/scatters/lab.ts';
import { waysMode } from '../rules/ways/lab.ts';
import { wildsInLab } from '../rules/wilds/lab.ts';

/** Controls are drawn, and fields mended, in this order. */
const IN_LAB = [wildsInLab, scattersInLab, expansionInLab, coinsInLab, linesInLab, buyInLab];

export const LAB_RULEBOOK: readonly LabRule[] = IN_LAB;

export const LAB_MODES: Record<Mode, LabMode> = {
  ways: waysMode,
  lines: linesMode,
  anywhere: waysMode,
  cluster: waysMode,
};

export const MODES_IN_PAR = Object.fromEntries(
  Object.entries(LAB_MODES).map(([mode, { par }]) => [mode, par]),
) as Record<Mode, ModeInPar>;

type Listing = 'fields' | 'sweeps' | 'roundMends' | 'obstacles' | 'beginnings' | 'newSymbols';

/** One kind of listing, from all the rules. */
export function listedByRules<Name extends Listing>(name: Name): NonNullable<LabRule[Name]> {
  return Object.assign({}, ...LAB_RULEBOOK.map((rule) => rule[name]));
}

type KeysOfAny<T> = T extends unknown ? keyof T : never;
export type FieldId = KeysOfAny<(typeof IN_LAB)[number]['fields']>;

export const RULE_FIELDS = listedByRules('fields') as Record<FieldId, Field>;
export const FIELD_IDS = Object.keys(RULE_FIELDS) as FieldId[];
export const RULE_SWEEPS = listedByRules('sweeps');

export function awardsFreeSpins(game: GameFile): boolean {
  return LAB_RULEBOOK.some((rule) => rule.awardsFreeSpins?.(game));
}
