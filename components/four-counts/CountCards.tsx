import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import {
  COUNTS,
  type Count,
  type FourCountsState,
  type FourCountsView,
} from '../../src/explainers/four-counts/four-counts.ts';
import { FOUR } from '../../src/explainers/four-counts/messages.ts';
import { marksOfAll } from '../../src/rulebook/working.ts';
import { Grid } from '../widgets/Grid.tsx';
import { Readout } from '../widgets/Readout.tsx';
import { appearancesIn } from '../widgets/appearance.ts';
import type { Live } from '../widgets/hooks/use-calculator.ts';
import './count-cards.css';

/** The screen in small under each count, with what it pays. Choosing one draws it on the large grid. */
export function CountCards({ live }: { live: Live<FourCountsState, FourCountsView> }): JSX.Element {
  const { view, figures, before, lang } = live;
  const group = useId();
  const say = FOUR[lang];

  function drawCard(count: Count): JSX.Element {
    const { game, outcome } = view.scored[count];
    return (
      <div key={count} class="option">
        <input
          type="radio"
          name={group}
          aria-label={say.names[count]}
          checked={count === view.count}
          onChange={() => live.update({ count })}
        />
        <Readout labels={{ [count]: say.names[count] }} figures={figures} before={before} />
        <div class="count-sketch" aria-hidden="true">
          <Grid screen={view.screen} appearanceOf={appearancesIn(game, lang)} {...marksOfAll(outcome.spins[0]!.wins)} />
        </div>
      </div>
    );
  }

  return (
    <div class="count-cards" role="radiogroup" aria-label={say.shown} data-headline>
      {COUNTS.map(drawCard)}
    </div>
  );
}
