import { optional } from 'valibot';
import * as is from '../../engine/shape.ts';

export const symbol = {
  scatter: optional(is.fields({ pays: optional(is.byCount(is.amount)), freeSpins: optional(is.byCount(is.whole(0))) })),
};
