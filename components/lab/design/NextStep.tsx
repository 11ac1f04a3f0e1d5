import type { JSX } from 'preact';
import { BRIEF } from '../../../src/design/brief.ts';
import { LAB_STARTS } from '../../../src/lab/messages/starts.ts';
import { useLab } from '../lab-context.ts';
import './starts.css';

/** Shows the way while a game has targets but no strips to measure. */
export function NextStep(): JSX.Element | null {
  const { game, lang, goTo } = useLab();
  const say = LAB_STARTS[lang];
  if (game.strips || !game[BRIEF]) return null;
  const step = game.symbols.some(({ pays }) => pays) ? 'strips' : 'paytable';
  return (
    <p class="lab-next">
      <span class="note">{say.next}</span>
      <button type="button" class="quiet-button" onClick={() => goTo(step)}>
        {say.steps[step]}
      </button>
      <a href="../designing/">{say.guide}</a>
    </p>
  );
}
