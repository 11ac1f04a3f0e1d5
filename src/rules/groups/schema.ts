import { optional } from 'valibot';
import * as is from '../../engine/shape.ts';

export const symbol = { group: optional(is.list(is.text)) };
