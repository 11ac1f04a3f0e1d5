import { type Amount, readNonNegative } from './amount.ts';
import type { RoundFile, Rules } from './files.ts';
import { type Game, type Reels, checkOnePerReel, overrideRules, readScreen } from './game.ts';
import { LIMITS } from './limits.ts';
import { type Stake, readStake } from './money.ts';
import { refuse } from './problem.ts';
import { findId, isOrdinary } from './symbols.ts';

/** A round that fits its game. */
export interface Round {
  screens: readonly Reels[];
  stake: Stake;
  /** A position in `Game.symbols`. */
  special?: number;
  start?: { freeSpinsLeft: number; stored?: readonly number[]; pay: Amount };
  bought: boolean;
  rules: Rules;
}

function readSpecial(game: Game, id: string): number {
  const index = findId(game.ids, id, ['special']);
  return isOrdinary(game.symbols[index]!) ? index : refuse({ code: 'not-ordinary', id }, ['special']);
}

function readStart(game: Game, { freeSpinsLeft, stored, pay = 0 }: NonNullable<RoundFile['start']>): Round['start'] {
  if (stored) {
    if (game.freeSpins.growsTo === undefined) {
      refuse({ code: 'needs-game-field', field: 'freeSpins.expansion.growsTo' }, ['start', 'stored']);
    }
    checkOnePerReel(stored, game.heights.length, ['start', 'stored']);
  }
  return { freeSpinsLeft, stored, pay: readNonNegative(pay, ['start', 'pay']) };
}

export function toRound(game: Game, file: RoundFile): Round {
  if (file.bought && file.start) refuse({ code: 'exclusive-fields', other: 'start' }, ['bought']);
  if (file.bought && !game.buyCost) refuse({ code: 'needs-game-field', field: 'buyCost' }, ['bought']);
  if (file.screens.length === 0 && !file.start) refuse({ code: 'no-screens' }, ['screens']);
  if (file.screens.length > LIMITS.screens) refuse({ code: 'too-many-items', most: LIMITS.screens }, ['screens']);
  return {
    stake: readStake(game, file),
    screens: file.screens.map((screen, index) => readScreen(game, screen, ['screens', index])),
    special: file.special === undefined ? undefined : readSpecial(game, file.special),
    start: file.start && readStart(game, file.start),
    bought: file.bought ?? false,
    rules: overrideRules(game.rules, file.rules),
  };
}
