import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RA } from '../../src/explainers/book-of-ra/messages.ts';
import { BOOK_COUNTS, type RaSpinState, type RaSpinView } from '../../src/explainers/book-of-ra/spin.ts';
import { Assumptions } from '../assumptions/Assumptions.tsx';
import { AmountField } from '../widgets/AmountField.tsx';
import { ReelSteppers } from '../widgets/ReelSteppers.tsx';
import { Stepper } from '../widgets/Stepper.tsx';
import type { Live } from '../widgets/hooks/use-calculator.ts';

export function RaAssumptions({ live }: { live: Live<RaSpinState, RaSpinView> }): JSX.Element {
  const { state, view, tryUpdate } = live;
  const say = RA[live.lang];
  const [wanted, setLine] = useState(1);
  const line = Math.min(wanted, state.lines.length);
  const rows = state.lines[line - 1]!;
  return (
    <Assumptions
      live={live}
      switches={['needsRealCopy', 'bestWinOnly', ...(state.free ? (['wildsExpand'] as const) : [])]}
    >
      <div class="row">
        {BOOK_COUNTS.map((count, index) => (
          <AmountField
            key={count}
            label={say.prize(count)}
            value={state.bookPrizes[index]!}
            onChange={(prize) => tryUpdate({ bookPrizes: state.bookPrizes.with(index, prize) })}
          />
        ))}
      </div>
      {state.free && (
        <div class="row">
          <Stepper label={say.retrigger} {...live.bindWhole('retrigger')} />
          <Stepper label={say.spinLimit} {...live.bindWhole('spinLimit')} />
        </div>
      )}
      <div class="row">
        <Stepper label={say.editLine} value={line} min={1} max={state.lines.length} onChange={setLine} />
        <ReelSteppers
          label={say.rowsOf(line)}
          values={rows}
          min={1}
          max={view.game.heights}
          onChange={(reel, row) => tryUpdate({ lines: state.lines.with(line - 1, rows.with(reel - 1, row)) })}
        />
      </div>
    </Assumptions>
  );
}
