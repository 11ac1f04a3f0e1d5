import { optional } from 'valibot';
import * as is from '../../engine/shape.ts';

export const game = { heightWeights: optional(is.list(is.byCount(is.whole(0)))) };
