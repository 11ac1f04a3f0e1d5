import { optional } from 'valibot';
import * as is from '../../engine/shape.ts';
import { MOST_STEPS } from './rule.ts';

const factors = optional(is.list(is.amount));

export const game = {
  cascade: optional(
    is.fields({
      factors,
      freeFactors: factors,
      scatters: optional(is.choice(['last', 'each'])),
      limit: optional(is.whole(1, MOST_STEPS)),
    }),
  ),
};

export const round = { above: optional(is.list(is.list(is.list(is.text)))) };
