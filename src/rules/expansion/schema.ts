import { optional } from 'valibot';
import * as is from '../../engine/shape.ts';
import { TALLEST_GROWTH } from './rule.ts';

export const symbol = { specialWeight: optional(is.amount) };
export const rules = { wildsExpand: optional(is.flag) };
export const freeSpins = { expansion: optional(is.fields({ growsTo: optional(is.whole(1, TALLEST_GROWTH)) })) };
export const round = { special: optional(is.text) };
export const start = { stored: optional(is.list(is.whole(0))) };
