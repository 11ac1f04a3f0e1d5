import { type GenericSchema, optional } from 'valibot';
import type { GameFile, RoundFile } from '../engine/files.ts';
import { LIMITS } from '../engine/limits.ts';
import * as is from '../engine/shape.ts';
import * as buy from '../rules/buy/schema.ts';
import * as cascade from '../rules/cascade/schema.ts';
import * as coins from '../rules/coins/schema.ts';
import * as direction from '../rules/direction/schema.ts';
import * as expansion from '../rules/expansion/schema.ts';
import * as fills from '../rules/fills/schema.ts';
import * as groups from '../rules/groups/schema.ts';
import * as heights from '../rules/heights/schema.ts';
import * as lines from '../rules/lines/schema.ts';
import * as scatters from '../rules/scatters/schema.ts';
import * as stops from '../rules/stops/schema.ts';
import * as wilds from '../rules/wilds/schema.ts';
import { MODES } from './scoring.ts';

const rulesSchema = is.fields({ ...wilds.rules, ...expansion.rules, ...lines.rules, ...direction.rules });

const symbolSchema = is.fields({
  id: is.symbolId,
  pays: optional(is.byCount(is.amount)),
  wild: optional(is.fields({ ...wilds.wild, ...fills.wild })),
  ...scatters.symbol,
  ...groups.symbol,
  ...expansion.symbol,
  ...is.annotations,
});

const stripsSchema = is.list(is.listOf('stops', 1, LIMITS.stops, is.text));

export const gameSchema: GenericSchema<Omit<GameFile, `x-${string}`>> = is.fields({
  format: is.choice([1]),
  name: is.text,
  mode: is.choice(MODES),
  heights: is.listOf('reels', LIMITS.minReels, LIMITS.reels, is.whole(1, LIMITS.height)),
  ...heights.game,
  ...lines.game,
  ...coins.game,
  symbols: is.listOf('symbols', 1, LIMITS.symbols, symbolSchema),
  rules: optional(rulesSchema),
  ...cascade.game,
  freeSpins: optional(is.fields({ factor: optional(is.amount), limit: optional(is.whole(1)), ...expansion.freeSpins })),
  cap: optional(is.amount),
  ...buy.game,
  strips: optional(is.fields({ base: stripsSchema, free: optional(stripsSchema) })),
  ...stops.game,
  standing: optional(is.dictionary(is.choice(['published', 'assumed', 'unknown']))),
  ...is.annotations,
});

export const roundSchema: GenericSchema<Omit<RoundFile, `x-${string}`>> = is.fields({
  format: optional(is.choice([1])),
  screens: is.list(is.list(is.list(is.text))),
  ...cascade.round,
  bet: optional(is.amount),
  ...lines.round,
  ...expansion.round,
  start: optional(is.fields({ freeSpinsLeft: is.whole(0), ...expansion.start, pay: optional(is.amount) })),
  ...buy.round,
  rules: optional(rulesSchema),
  ...is.annotations,
});
