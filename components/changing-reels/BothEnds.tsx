import type { JSX } from 'preact';
import { operation, term } from '../../src/explain/formula.ts';
import { type BothEndsState, LENGTHS, bothEnds } from '../../src/explainers/changing-reels/both-ends.ts';
import { CHANGING } from '../../src/explainers/changing-reels/messages.ts';
import { AmountField } from '../widgets/AmountField.tsx';
import { Formula } from '../widgets/Formula.tsx';
import { Frame } from '../widgets/Frame.tsx';
import { appearancesIn } from '../widgets/appearance.ts';
import { type IslandProps, useCalculator } from '../widgets/hooks/use-calculator.ts';
import { RunWall } from './RunWall.tsx';

/** A whole cycle, paid from the left and from both ends. */
export default function BothEnds(props: IslandProps<BothEndsState>): JSX.Element {
  const live = useCalculator(bothEnds, props);
  const { state, view, figures, lang } = live;
  const say = CHANGING[lang];
  const labels = { 'left.rtp': say.leftRtp, 'both.rtp': say.bothRtp };
  return (
    <Frame
      live={live}
      labels={labels}
      picture={<RunWall screens={view.screens} appearanceOf={appearancesIn(view.game, lang)} />}
      controls={
        <div class="row">
          {LENGTHS.map((length, at) => (
            <AmountField
              key={length}
              label={say.rate(length)}
              value={state.rates[at]!}
              onChange={(rate) => live.tryUpdate({ rates: state.rates.with(at, rate) })}
            />
          ))}
        </div>
      }
      working={(['left', 'both'] as const).map((ends) => (
        <div key={ends}>
          <p class="note">{labels[`${ends}.rtp`]}</p>
          <Formula
            of={{
              left: operation('÷', figures[`${ends}.total`]!, term('number', view.screens.length, 'screens')),
              right: figures[`${ends}.rtp`]!,
            }}
          />
        </div>
      ))}
    />
  );
}
