import type { JSX } from 'preact';
import type { Spin } from '../../src/engine/play.ts';
import type { Win } from '../../src/engine/wins.ts';
import { columnsOf } from '../../src/explainers/rules/examples.ts';
import { REFERENCE } from '../../src/explainers/rules/messages.ts';
import type { Source } from '../../src/figures/calculator.ts';
import type { Cell } from '../../src/figures/screen-edits.ts';
import { stepOf } from '../../src/figures/steps.ts';
import { waysOf } from '../../src/figures/win-figures.ts';
import { formatQuantity } from '../../src/i18n/numbers.ts';
import { marksOfAll, winKey, winTitle } from '../../src/rulebook/working.ts';
import { Grid } from '../widgets/Grid.tsx';
import { appearancesIn } from '../widgets/appearance.ts';
import { useLang } from '../widgets/hooks/figure-context.ts';

interface Props {
  example: Source;
  spin: Spin;
  label: string;
  /** Makes the screen that landed an input. */
  onPress?: (cell: Cell) => void;
}

/** Each screen that an example's spin scores, with all its wins drawn. */
export function RuleScreens({ example, spin, label, onPress }: Props): JSX.Element {
  const lang = useLang();
  const steps = spin.screens.map((_, before) => stepOf(spin, columnsOf(example), before + 1));
  const appearanceOf = appearancesIn(example.game, lang);

  function describe(win: Win): string {
    const title = winTitle(win, appearanceOf(win.symbol).name, lang);
    const ways = waysOf(win);
    return ways && ways.value.gt(1) ? `${title} · ${formatQuantity(ways, lang)}` : title;
  }

  return (
    <>
      {steps.map(({ number, screen, scored, above, wins }) => (
        <div key={number}>
          <Grid
            screen={screen}
            scored={scored}
            above={above}
            appearanceOf={appearanceOf}
            label={label}
            {...marksOfAll(wins)}
            onStroke={onPress && number === 1 ? (stroke) => onPress(stroke.at(-1)!) : undefined}
          />
          <div class="note">
            {steps.length > 1 && <p>{REFERENCE[lang].step(number)}</p>}
            {wins.map((win) => (
              <p key={winKey(win)}>{describe(win)}</p>
            ))}
          </div>
        </div>
      ))}
    </>
  );
}
