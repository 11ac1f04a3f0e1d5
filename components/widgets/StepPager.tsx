import type { JSX } from 'preact';
import { sum } from '../../src/engine/amount.ts';
import { WIDGETS } from '../../src/figures/widget-messages.ts';
import { formatQuantity } from '../../src/i18n/numbers.ts';
import { quantity } from '../../src/i18n/quantity.ts';
import { Pager } from './Pager.tsx';
import { useLang, useVeiled } from './hooks/figure-context.ts';
import type { Steps } from './hooks/use-steps.ts';

/** Steps through the screens of a spin that has several. */
export function StepPager({ steps: { number, count, wins, goTo } }: { steps: Steps }): JSX.Element | null {
  const lang = useLang();
  const say = WIDGETS[lang];
  if (useVeiled() || count < 2) return null;
  const pay = formatQuantity(quantity('bets', sum(wins.map(({ pay }) => pay))), lang);
  return (
    <Pager
      previous={say.previousStep}
      next={say.nextStep}
      onStep={(by) => goTo(((number - 1 + by + count) % count) + 1)}
    >
      {say.stepOf(number, count)} <span class="note">{wins.length > 0 ? say.stepPays(pay) : say.chainEnds}</span>
    </Pager>
  );
}
