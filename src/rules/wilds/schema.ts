import { optional } from 'valibot';
import { LIMITS } from '../../engine/limits.ts';
import * as is from '../../engine/shape.ts';
import { FACTOR_RULES } from './weight.ts';

export const wild = {
  factor: optional(is.amount),
  reels: optional(is.list(is.whole(1, LIMITS.reels))),
  except: optional(is.list(is.text)),
};

export const rules = { wildFactors: optional(is.choice([...FACTOR_RULES, 'unknown'])), wildsAlone: optional(is.flag) };
