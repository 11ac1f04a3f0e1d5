import { optional } from 'valibot';
import * as is from '../../engine/shape.ts';

export const wild = { fills: optional(is.flag) };
