import type { JSX } from 'preact';
import type { CycleState, CycleView } from '../../src/explainers/odds/cycle.ts';
import { CYCLE } from '../../src/explainers/odds/messages.ts';
import { everyPosition } from '../../src/explainers/odds/tiny-strips.ts';
import { Grid } from '../widgets/Grid.tsx';
import { Pager } from '../widgets/Pager.tsx';
import { WinList } from '../widgets/WinList.tsx';
import { appearancesIn } from '../widgets/appearance.ts';
import type { Live } from '../widgets/hooks/use-calculator.ts';
import { useSpotlight } from '../widgets/hooks/use-spotlight.ts';

/** The screen that the windows make, and a way to step through all the others. */
export function Shown({ live }: { live: Live<CycleState, CycleView> }): JSX.Element {
  const say = CYCLE[live.lang];
  const { stops, screen, outcome } = live.view.shown;
  const appearanceOf = appearancesIn(live.view.game, live.lang);
  const spotlight = useSpotlight(outcome.spins[0]!.wins, screen);
  const positions = everyPosition(live.state.strips);
  const index = positions.findIndex((position) => String(position) === String(stops));
  const step = (by: number): void => live.update({ stops: positions.at((index + by) % positions.length) });
  return (
    <>
      <div class="row">
        <div class="tiny-screen">
          <Grid screen={screen} appearanceOf={appearanceOf} {...spotlight.marks} />
        </div>
        <Pager previous={say.previous} next={say.next} onStep={step}>
          {say.screenOf(index + 1, positions.length)} <span class="note">{say.stops(stops.join(', '))}</span>
        </Pager>
      </div>
      <WinList spotlight={spotlight} appearanceOf={appearanceOf} reckoning={{ stake: outcome.stake, unit: 'bets' }} />
    </>
  );
}
