import * as field from '../../figures/fields.ts';

export const FACTORS = { min: 1, max: 100 };
export const FLAT = [1, 1, 1, 1];

/** A factor for each of the first steps. The last also serves every later one. */
export const ladder = field.rowOf(field.whole(FACTORS.min, FACTORS.max), FLAT.length);
