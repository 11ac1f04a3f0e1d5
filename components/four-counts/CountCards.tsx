import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { COUNTS, type Count, type FourCountsView, fourCounts } from '../../src/explainers/four-counts/four-counts.ts';
import { FOUR } from '../../src/explainers/four-counts/messages.ts';
import { marksOfAll } from '../../src/rulebook/working.ts';
import { Grid } from '../widgets/Grid.tsx';
import { Readout } from '../widgets/Readout.tsx';
import { appearancesIn } from '../widgets/appearance.ts';
import { useLang } from '../widgets/hooks/figure-context.ts';
import './count-cards.css';

interface Props {
  view: FourCountsView;
  previous?: FourCountsView;
  onChoose(count: Count): void;
}

/** The screen in small under each count, with what it pays. Choosing one draws it on the large grid. */
export function CountCards({ view, previous, onChoose }: Props): JSX.Element {
  const [lang, group] = [useLang(), useId()];
  const say = FOUR[lang];
  const [figures, before] = [fourCounts.figures(view), previous && fourCounts.figures(previous)];

  function drawCard(count: Count): JSX.Element {
    const { game, outcome } = view.scored[count];
    return (
      <div key={count} class="option">
        <input
          type="radio"
          name={group}
          aria-label={say.names[count]}
          checked={count === view.count}
          onChange={() => onChoose(count)}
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
