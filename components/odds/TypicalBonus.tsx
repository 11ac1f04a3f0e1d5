import type { JSX } from 'preact';
import { ROUNDS } from '../../src/explainers/odds/round-messages.ts';
import { MIDDLE, RANKS, type TypicalBonusState, typicalBonus } from '../../src/explainers/odds/typical-bonus.ts';
import { Chart } from '../widgets/Chart.tsx';
import { type ChartData, ChartTable } from '../widgets/ChartTable.tsx';
import { Frame } from '../widgets/Frame.tsx';
import { Readout, summarise } from '../widgets/Readout.tsx';
import { Stepper } from '../widgets/Stepper.tsx';
import { type IslandProps, useCalculator } from '../widgets/hooks/use-calculator.ts';
import { AwardStepper } from './AwardStepper.tsx';
import './rounds.css';

/** Bonuses lined up from the poorest to the richest, under the level of their mean. */
export default function TypicalBonus(props: IslandProps<TypicalBonusState>): JSX.Element {
  const live = useCalculator(typicalBonus, props);
  const { view, figures, lang } = live;
  const say = ROUNDS[lang];
  const labels = { mean: say.mean, median: say.median, belowMean: say.belowMean };
  const buyLabels = { buyRtp: say.buyRtp, repays: say.repays };
  const chart: ChartData = {
    title: say.ranked,
    x: { label: say.rank, tick: (rank) => (rank === MIDDLE ? say.median : String(rank)) },
    y: { label: say.pay },
    xs: RANKS,
    series: [{ name: say.pay, values: view.pays }],
  };

  return (
    <Frame
      live={live}
      summary={summarise({ ...labels, ...buyLabels }, figures, lang)}
      labels={labels}
      isPictureResult
      picture={
        <div class="round-chart">
          <Chart
            {...chart}
            kind="bars"
            hasOwnTable
            xTicks={[10, MIDDLE, 90]}
            reference={{ name: say.mean, value: view.mean.valueOf() }}
          />
        </div>
      }
      controls={
        <div class="row">
          <AwardStepper live={live} />
          <Stepper label={say.price} {...live.bindWhole('price')} />
        </div>
      }
      working={
        <>
          <Readout labels={buyLabels} figures={figures} />
          <p class="note">
            {say.computed} {say.withTrigger}
          </p>
          <ChartTable {...chart} />
        </>
      }
    />
  );
}
