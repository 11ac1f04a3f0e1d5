import type { JSX } from 'preact';
import { explainNet, explainWon } from '../../src/explain/working.ts';
import { type SandsBuyState, sandsBuy } from '../../src/explainers/golden-sands/buy.ts';
import { SANDS } from '../../src/explainers/golden-sands/messages.ts';
import { WIDGETS } from '../../src/figures/widget-messages.ts';
import { quantity } from '../../src/i18n/quantity.ts';
import { explainBuy } from '../../src/rules/buy/working.ts';
import { AmountField } from '../widgets/AmountField.tsx';
import { Bars } from '../widgets/Bars.tsx';
import { Formula } from '../widgets/Formula.tsx';
import { Frame } from '../widgets/Frame.tsx';
import { Readout, summarise } from '../widgets/Readout.tsx';
import { type IslandProps, useCalculator } from '../widgets/hooks/use-calculator.ts';

/** What a bought bonus costs, and what is left of its win. */
export default function SandsBuy(props: IslandProps<SandsBuyState>): JSX.Element {
  const live = useCalculator(sandsBuy, props);
  const { state, view, lang } = live;
  const say = { ...WIDGETS[lang], ...SANDS[lang] };
  const figures = sandsBuy.figures(view);
  const labels = { cost: say.cost, won: say.won, net: say.net, netInBets: say.netInBets };

  return (
    <Frame
      live={live}
      summary={summarise(labels, figures, lang)}
      headline={<Readout labels={labels} figures={figures} />}
      isPictureResult
      picture={
        <Bars
          label={say.costAndWin}
          bars={[
            { label: say.cost, amount: figures.cost! },
            { label: say.won, amount: figures.won! },
          ]}
        />
      }
      controls={
        <div class="row">
          <AmountField label={say.bet} money value={state.bet} onChange={(bet) => live.tryUpdate({ bet })} />
          <AmountField label={say.win} value={state.win} onChange={(win) => live.tryUpdate({ win })} />
        </div>
      }
      working={
        <>
          {view.capped && <p>{say.capped(quantity('bets', view.pay))}</p>}
          <div class="working">
            <Formula of={explainBuy(view, view.stake)} />
            <Formula of={explainWon(view, view.stake)} />
            <Formula of={explainNet(view)} />
          </div>
        </>
      }
    />
  );
}
