import type { JSX } from 'preact';
import { operation, term } from '../../src/explain/formula.ts';
import { type HeightChancesState, heightChances } from '../../src/explainers/changing-reels/height-chances.ts';
import { HEIGHTS, REELS } from '../../src/explainers/changing-reels/heights.ts';
import { CHANGING } from '../../src/explainers/changing-reels/messages.ts';
import { formatFigure, formatWhole } from '../../src/i18n/numbers.ts';
import { roughly } from '../../src/i18n/quantity.ts';
import { Bars } from '../widgets/Bars.tsx';
import { Formula } from '../widgets/Formula.tsx';
import { Frame } from '../widgets/Frame.tsx';
import { ReelSteppers } from '../widgets/ReelSteppers.tsx';
import { type IslandProps, useCalculator } from '../widgets/hooks/use-calculator.ts';

/** How many ways a spin has, when each reel draws its height. */
export default function HeightChances(props: IslandProps<HeightChancesState>): JSX.Element {
  const live = useCalculator(heightChances, props);
  const { view, figures, lang } = live;
  const say = CHANGING[lang];
  const labels = { mean: say.mean, median: say.median, rarity: say.rarity };
  const bars = view.bands.map(({ from, to, chance }) => ({
    label: [...new Set([from, to])].map((ways) => formatWhole(ways, lang)).join('–'),
    amount: roughly('percent', chance, 2),
  }));
  const means = Array.from({ length: REELS }, (_, reel) => ({ ...term('number', view.meanHeight), reel: reel + 1 }));
  return (
    <Frame
      live={live}
      labels={labels}
      isPictureResult
      picture={<Bars label={say.bands} bars={bars} />}
      controls={<ReelSteppers label={say.weight} headings={HEIGHTS.map(say.high)} {...live.bindRow('weights')} />}
      working={
        <>
          <div>
            <p class="note">{say.meanProduct}</p>
            <Formula of={{ left: operation('×', ...means), right: term('ways', view.meanWays) }} />
          </div>
          <p class="note">{say.belowMean(formatFigure(figures.belowMean!, lang))}</p>
        </>
      }
    />
  );
}
