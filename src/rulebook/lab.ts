import type { Mode } from '../engine/files.ts';
import type { Field, LabRule, ModeInPar, RuleSweep } from '../explain/lab-rule.ts';
import { buyInLab } from '../rules/buy/lab.ts';
import { expansionInLab } from '../rules/expansion/lab.ts';
import { linesInLab, linesInPar } from '../rules/lines/lab.ts';
import { scattersInLab } from '../rules/scatters/lab.ts';
import { waysInLab, waysInPar } from '../rules/ways/lab.ts';
import { wildsInLab } from '../rules/wilds/lab.ts';

const IN_LAB = [wildsInLab, expansionInLab, waysInLab, linesInLab, scattersInLab, buyInLab];

type KeysOfAny<T> = T extends unknown ? keyof T : never;
export type FieldId = KeysOfAny<(typeof IN_LAB)[number]['fields']>;

export const LAB_RULEBOOK: readonly LabRule[] = IN_LAB;

export const RULE_FIELDS: Record<FieldId, Field> = Object.assign({}, ...LAB_RULEBOOK.map(({ fields }) => fields));
export const FIELD_IDS = Object.keys(RULE_FIELDS) as FieldId[];

export const RULE_SWEEPS: Record<string, RuleSweep> = Object.assign({}, ...LAB_RULEBOOK.map(({ sweeps }) => sweeps));

export const MODES_IN_PAR: Record<Mode, ModeInPar> = { ways: waysInPar, lines: linesInPar };
