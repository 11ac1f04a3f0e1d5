import { RoundState } from '../../engine/round-state.ts';
import { compile } from '../../engine/tables.ts';
import type { WinLog } from '../../engine/wins.ts';
import { toGame } from '../../rulebook/scoring.ts';
import { refuseOdds } from '../../solver/reasons.ts';
import type { Random } from '../random.ts';
import { LONGEST_BONUS, type Plan } from './plan.ts';
import { BATCH, ScreenDrawer } from './screen-drawer.ts';

/** A round's state, with the strips that it is played on. */
export class RoundPlayer {
  readonly state: RoundState;
  readonly base: ScreenDrawer;
  private readonly free: ScreenDrawer;
  private readonly bonuses: Plan['bonuses'];

  constructor({ game, bonuses }: Pick<Plan, 'game' | 'bonuses'>) {
    const tables = compile(toGame(game));
    this.state = new RoundState(tables);
    this.base = new ScreenDrawer(tables, 'base');
    this.free = new ScreenDrawer(tables, 'free');
    this.bonuses = bonuses;
  }

  /** Plays the free spins in hand, and those that they award. Returns how many it drew. */
  playFreeSpins(random: Random, log?: WinLog): number {
    const { state, free } = this;
    const draw = random.fraction();
    state.bonus = this.bonuses.find(({ upTo }) => draw < upTo)!.bonus;
    let drawn = 0;
    while (state.freeSpinsLeft > 0) {
      const screens = Math.min(state.freeSpinsLeft, BATCH);
      // A plan that rests on a sample may have missed that a bonus never ends.
      if ((drawn += screens) > 100 * LONGEST_BONUS) refuseOdds({ code: 'free-spins-too-long', most: LONGEST_BONUS });
      free.draw(screens, random);
      for (let screen = 0; screen < screens && !state.capped; screen++)
        state.playFree(free.windows, free.show(screen), log);
    }
    return drawn;
  }
}
