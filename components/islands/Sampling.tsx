import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { LAST_SEED, SAMPLE_SIZES, type SamplingState, sampling } from '../../src/calculators/sampling.ts';
import { CYCLE } from '../../src/i18n/cycle.ts';
import { formatWhole } from '../../src/i18n/numbers.ts';
import { FIGURE_NAMES, percentAxis } from '../../src/i18n/odds-figures.ts';
import { marginOf } from '../../src/odds/simulation/summary.ts';
import { type IslandProps, useCalculator } from '../hooks/use-calculator.ts';
import { Chart } from '../widgets/Chart.tsx';
import { Choice } from '../widgets/Choice.tsx';
import { Frame } from '../widgets/Frame.tsx';
import { Readout, summarise } from '../widgets/Readout.tsx';
import { Stepper } from '../widgets/Stepper.tsx';

/** From no return to two and a half times the stake. */
const RTP_RANGE = [0, 2.5] as const;

/** Three simulations of one game, against the exact answer. */
export default function Sampling(props: IslandProps<SamplingState>): JSX.Element {
  const live = useCalculator(sampling, props);
  const { state, view, lang } = live;
  const say = { ...CYCLE[lang], ...FIGURE_NAMES[lang] };
  // The longest trials take a while, so they are played after the paint and remembered until they are asked for.
  useEffect(() => void sampling.compute({ ...state, rounds: SAMPLE_SIZES.at(-1)! }), [state.seed]);
  const figures = sampling.figures(view);
  const runLabels = Object.fromEntries(view.runs.map(({ seed }, run) => [`run${run + 1}`, say.seed(seed)]));
  const exactLabels = { rtp: say.exactRtp, margin: say.margin };
  const xs = view.runs[0]!.convergence.map(({ rounds }) => rounds);
  const rtp = view.rtp.valueOf();
  const ranges = xs
    .map((rounds) => marginOf(view.roundSd, rounds))
    .map((margin) => [Math.max(0, rtp - margin), rtp + margin] as const);

  return (
    <Frame
      live={live}
      summary={summarise({ ...runLabels, ...exactLabels }, figures, lang)}
      inputs={
        <div class="row">
          <Choice
            label={say.runLength}
            options={SAMPLE_SIZES.map((size) => [size, formatWhole(Number(size), lang)] as const)}
            value={state.rounds}
            onChange={(rounds) => live.update({ rounds })}
          />
          <Stepper
            label={say.firstSeed}
            value={state.seed}
            min={1}
            max={LAST_SEED}
            onChange={(seed) => live.tryUpdate({ seed })}
          />
        </div>
      }
      results={
        <>
          <Readout labels={runLabels} figures={figures} />
          <p class="note">{say.sampled(formatWhole(Number(state.rounds), lang))}</p>
          <Chart
            kind="lines"
            isLogX
            title={say.convergence}
            x={{ label: say.rounds }}
            y={percentAxis(say.rtpSoFar, lang)}
            yRange={RTP_RANGE}
            xs={xs}
            series={view.runs.map(({ seed, convergence }) => ({
              name: say.seed(seed),
              values: convergence.map(({ value }) => value),
            }))}
            band={{ name: say.band, ranges }}
            reference={{ name: say.exactRtp, value: rtp }}
          />
          <Readout labels={exactLabels} figures={figures} />
        </>
      }
    />
  );
}
