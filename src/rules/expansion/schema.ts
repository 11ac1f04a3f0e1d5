import { optional } from 'valibot';
import * as is from '../../engine/shape.ts';
import { LIMITS } from '../../engine/limits.ts';

export const symbol = { specialWeight: optional(is.amount) };
export const rules = { wildsExpand: optional(is.flag) };
export const freeSpins = { expansion: optional(is.fields({ growsTo: optional(is.whole(1, LIMITS.growsTo)) })) };
export const round = { special: optional(is.text) };
export const start = { stored: optional(is.list(is.whole(0))) };
