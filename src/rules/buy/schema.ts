import { optional } from 'valibot';
import * as is from '../../engine/shape.ts';

export const game = { buyCost: optional(is.amount) };
export const round = { bought: optional(is.flag) };
