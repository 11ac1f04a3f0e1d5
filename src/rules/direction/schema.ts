import { optional } from 'valibot';
import * as is from '../../engine/shape.ts';

export const rules = { direction: optional(is.choice(['left', 'both'])) };
