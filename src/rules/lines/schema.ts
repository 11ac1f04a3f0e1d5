import { optional } from 'valibot';
import { LIMITS } from '../../engine/limits.ts';
import * as is from '../../engine/shape.ts';

export const game = { lines: optional(is.listOf('lines', 0, LIMITS.lines, is.list(is.whole(1, LIMITS.height)))) };
export const rules = { lineWins: optional(is.choice(['best', 'all'])) };
export const round = { lineBet: optional(is.amount), activeLines: optional(is.whole(1)) };
