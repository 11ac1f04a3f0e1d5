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
import { type IslandProps, useCalculator } from '../widgets/hooks/use-calculator.ts';

/** What a bought bonus costs, and what is left of its win. */
export default function SandsBuy(props: IslandProps<SandsBuyState>): JSX.Element {
  const live = useCalculator(sandsBuy, props);
  const { view, figures, lang } = live;
  const say = { ...WIDGETS[lang], ...SANDS[lang] };
  const labels = { cost: say.cost, won: say.won, net: say.net, netInBets: say.netInBets };

  return (
    <Frame
      live={live}
      labels={labels}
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
          <AmountField label={say.bet} money {...live.bindAmount('bet')} />
          <AmountField label={say.win} {...live.bindAmount('win')} />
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
