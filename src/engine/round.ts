import type * as Added from './added.ts';
import { type Amount, ONE, readNonNegative, readPositive } from './amount.ts';
import type { RoundFile } from './files.ts';
import { type Game, type Reels, overrideRules, readScreen } from './game.ts';
import { LIMITS } from './limits.ts';
import type { Stake } from './money.ts';
import { refuse } from './problem.ts';
import { withRules } from './rule.ts';
import type { Settings } from './tables.ts';

/** A round that fits its game. */
export interface Round extends Added.Round {
  screens: readonly Reels[];
  stake: Stake;
  costInBets: Amount;
  start?: { freeSpinsLeft: number; pay: Amount };
  bonus: Added.Bonus;
  settings: Settings;
}

export function toRound(game: Game, file: RoundFile): Round {
  const { screens, start } = file;
  if (screens.length === 0 && !start) refuse({ code: 'no-screens' }, ['screens']);
  if (screens.length > LIMITS.screens) refuse({ code: 'too-many-items', most: LIMITS.screens }, ['screens']);
  const core = {
    stake: { bet: readPositive(file.bet ?? 1, ['bet']) } as Stake,
    screens: screens.map((screen, index) => readScreen(game, screen, ['screens', index])),
    costInBets: ONE,
    start: start && { freeSpinsLeft: start.freeSpinsLeft, pay: readNonNegative(start.pay ?? 0, ['start', 'pay']) },
    bonus: {},
    settings: overrideRules(game.rules, file.rules),
  };
  return withRules<Round>(core, game.rulebook, (rule, soFar) => rule.readRound?.(file, game, soFar));
}
