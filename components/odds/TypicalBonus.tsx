import type { JSX } from 'preact';
import { ROUNDS } from '../../src/explainers/odds/round-messages.ts';
import { HIGHEST_PRICE, RANKS, type TypicalBonusState, typicalBonus } from '../../src/explainers/odds/typical-bonus.ts';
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
  const { state, view, lang } = live;
  const say = ROUNDS[lang];
  const figures = typicalBonus.figures(view);
  const labels = { mean: say.mean, median: say.median, belowMean: say.belowMean };
  const buyLabels = { buyRtp: say.buyRtp, repays: say.repays };
  const chart: ChartData = {
    title: say.ranked,
    x: { label: say.rank },
    y: { label: say.pay },
    xs: RANKS,
    series: [{ name: say.pay, values: view.pays }],
  };

  return (
    <Frame
      live={live}
      summary={summarise({ ...labels, ...buyLabels }, figures, lang)}
      headline={<Readout labels={labels} figures={figures} />}
      isPictureResult
      picture={
        <div class="round-chart">
          <Chart
            {...chart}
            kind="bars"
            hasOwnTable
            xTicks={[10, 30, 50, 70, 90]}
            reference={{ name: say.mean, value: view.mean.valueOf() }}
          />
        </div>
      }
      controls={
        <div class="row">
          <AwardStepper live={live} />
          <Stepper
            label={say.price}
            value={state.price}
            min={1}
            max={HIGHEST_PRICE}
            onChange={(price) => live.tryUpdate({ price })}
          />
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
