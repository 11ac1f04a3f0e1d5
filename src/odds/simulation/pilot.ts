import { times } from '../../engine/factor.ts';
import type { StripSet } from '../../engine/game.ts';
import { RoundState } from '../../engine/round-state.ts';
import type { Tables } from '../../engine/tables.ts';
import type { Shown, Windows } from '../../engine/windows.ts';
import { WinLog } from '../../engine/wins.ts';
import { Random } from '../random.ts';
import { BATCH, ScreenDrawer } from './screen-drawer.ts';

export const PILOT_SPINS = 40 * BATCH;

/** A rough mean of a spin's pay, in total bets, and of its award: enough to plan a simulation that nothing can count. */
export function pilotSpin(tables: Tables, set: StripSet): { pay: number; award: number } {
  const [state, drawer, random] = [new RoundState(tables), new ScreenDrawer(tables, set), new Random(0)];
  let [units, awarded] = [0, 0];
  for (let spin = 0; spin < PILOT_SPINS; spin++) {
    if (spin % BATCH === 0) drawer.draw(BATCH, random);
    const pay = state.score(set === 'free', drawer.windows, drawer.show(spin % BATCH));
    units += set === 'free' ? times(pay, tables.freeFactor) : pay;
    awarded += state.awarded;
  }
  return { pay: units / tables.unitsPerBet / PILOT_SPINS, award: awarded / PILOT_SPINS };
}

class ScreenCounter extends WinLog {
  scored = 0;

  override show(windows: Windows, shown: Shown): void {
    this.scored++;
    super.show(windows, shown);
  }
}

/** Roughly how many screens a spin scores before it ends. */
export function screensPerSpin(tables: Tables, set: StripSet): number {
  const [state, drawer, counter] = [new RoundState(tables), new ScreenDrawer(tables, set), new ScreenCounter(tables)];
  drawer.draw(BATCH, new Random(0));
  for (let spin = 0; spin < BATCH; spin++) state.score(set === 'free', drawer.windows, drawer.show(spin), counter);
  return counter.scored / BATCH;
}
