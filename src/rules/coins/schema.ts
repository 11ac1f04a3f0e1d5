import { optional } from 'valibot';
import * as is from '../../engine/shape.ts';

export const game = { coinsPerBet: optional(is.amount) };
