import { optional } from 'valibot';
import * as is from '../../engine/shape.ts';

const weights = optional(is.list(is.list(is.whole(0))));

export const game = { stopWeights: optional(is.fields({ base: weights, free: weights })) };
