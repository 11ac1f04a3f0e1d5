import type { JSX } from 'preact';
import type { BothEndsView } from '../../src/explainers/changing-reels/both-ends.ts';
import { CHANGING } from '../../src/explainers/changing-reels/messages.ts';
import { formatFigure, formatQuantity } from '../../src/i18n/numbers.ts';
import { quantity } from '../../src/i18n/quantity.ts';
import { Glyph } from '../widgets/Glyph.tsx';
import type { AppearanceOf } from '../widgets/appearance.ts';
import { useLang, useVeiled } from '../widgets/hooks/figure-context.ts';
import './run-wall.css';

interface Props {
  screens: BothEndsView['screens'];
  appearanceOf: AppearanceOf;
}

/** Every screen of the cycle in small, with those that pay lit. */
export function RunWall({ screens, appearanceOf }: Props): JSX.Element {
  const [lang, isVeiled] = [useLang(), useVeiled()];
  const say = CHANGING[lang];

  function drawScreen({ screen, left, both }: Props['screens'][number], key: number): JSX.Element {
    const from = isVeiled || !both.gt(0) ? undefined : left.gt(0) ? 'fromLeft' : 'fromRight';
    const [ids, pay] = [screen.flat(), quantity('bets', both)];
    const names = ids.map((id) => appearanceOf(id).name).join(', ');
    const label = from ? `${names}. ${say[from]}, ${formatQuantity(pay, lang)}` : names;
    return (
      <span key={key} role="img" aria-label={label} data-pays={from}>
        {ids.map((id, reel) => (
          <Glyph key={reel} appearance={appearanceOf(id)} />
        ))}
        {from && <b>{formatFigure(pay, lang)}</b>}
      </span>
    );
  }

  return (
    <div class="run-wall">
      <div role="group" aria-label={say.cycle}>
        {screens.map(drawScreen)}
      </div>
      <p class="note" aria-hidden="true">
        <span>
          <i data-pays="fromLeft" /> {say.fromLeft}
        </span>
        <span>
          <i data-pays="fromRight" /> {say.fromRight}
        </span>
      </p>
    </div>
  );
}
