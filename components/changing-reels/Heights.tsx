import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type HeightsState, LOWEST, TALLEST, changingHeights } from '../../src/explainers/changing-reels/heights.ts';
import { CHANGING } from '../../src/explainers/changing-reels/messages.ts';
import { WIDGETS } from '../../src/figures/widget-messages.ts';
import { waysEquation } from '../../src/rules/ways/working.ts';
import { Formula } from '../widgets/Formula.tsx';
import { Frame } from '../widgets/Frame.tsx';
import { Grid } from '../widgets/Grid.tsx';
import { Readout, summarise } from '../widgets/Readout.tsx';
import { ReelSteppers } from '../widgets/ReelSteppers.tsx';
import { WayStepper } from '../widgets/WayStepper.tsx';
import { appearancesIn } from '../widgets/appearance.ts';
import { type IslandProps, useCalculator } from '../widgets/hooks/use-calculator.ts';
import { useWayWalk } from '../widgets/hooks/use-way-walk.ts';

/** Six reels full of fish, whose heights the reader sets. */
export default function Heights(props: IslandProps<HeightsState>): JSX.Element {
  const live = useCalculator(changingHeights, props);
  const { state, view, previous, lang } = live;
  const { game, screen, run } = view;
  const say = { ...WIDGETS[lang], ...CHANGING[lang] };
  const walk = useWayWalk(run, screen);
  const [pointedReel, pointAt] = useState<number>();
  const figures = changingHeights.figures(view);
  const labels = { cells: say.cells, ways: say.ways };
  const withHeight = (reel: number, height: number): HeightsState => ({
    heights: state.heights.with(reel - 1, height),
  });

  function grow(reel: number): void {
    const height = state.heights[reel - 1]!;
    live.update(withHeight(reel, height < TALLEST ? height + 1 : LOWEST));
  }

  return (
    <Frame
      live={live}
      layout="tall"
      summary={summarise(labels, figures, lang)}
      headline={<Readout labels={labels} figures={figures} before={previous && changingHeights.figures(previous)} />}
      picture={
        <Grid
          screen={screen}
          rows={TALLEST}
          appearanceOf={appearancesIn(game, lang)}
          {...walk.marks}
          pointedReel={pointedReel}
          onStroke={([pressed, dragged]) => !dragged && grow(pressed!.reel)}
        />
      }
      controls={
        <ReelSteppers
          label={say.height}
          values={state.heights}
          min={LOWEST}
          max={TALLEST}
          rows={TALLEST}
          onChange={(reel, height) => live.tryUpdate(withHeight(reel, height))}
        />
      }
      working={
        <>
          <Formula of={waysEquation(run.counts, run.ways)} onPoint={pointAt} />
          <WayStepper walk={walk} />
        </>
      }
    />
  );
}
