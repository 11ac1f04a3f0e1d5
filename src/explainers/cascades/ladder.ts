import * as field from '../../figures/fields.ts';

export const FLAT = [1, 1, 1, 1];

/** A factor for each of the first steps. The last also serves every later one. */
export const ladder = field.rowOf(field.whole(1, 100), FLAT.length);
