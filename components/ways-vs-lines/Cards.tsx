import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { type Comparison, type WinningPath, isCaught } from '../../src/explainers/ways-vs-lines/comparison.ts';
import { LESSON } from '../../src/explainers/ways-vs-lines/messages.ts';
import { lineKey } from '../../src/explainers/ways-vs-lines/paylines.ts';
import { WIDGETS } from '../../src/figures/widget-messages.ts';
import { formatQuantity } from '../../src/i18n/numbers.ts';
import { quantity } from '../../src/i18n/quantity.ts';
import { useLang } from '../widgets/hooks/figure-context.ts';
import type { WayPick } from './use-way-pick.ts';
import './cards.css';

function Sketch({ rows }: { rows: readonly number[] }): JSX.Element {
  const label = WIDGETS[useLang()].rows(rows.join(', '));
  return (
    <svg viewBox={`-0.5 0.5 ${rows.length} 3`} role="img" aria-label={label}>
      <polyline points={rows.map((row, reel) => `${reel},${row}`).join(' ')} />
      <path d={rows.map((row, reel) => `M${reel},${row}h0`).join('')} />
    </svg>
  );
}

/** Each winning way in miniature, with the line that catches it. Choosing one draws it alone. */
export function WayCards({ ways, pick }: { ways: WinningPath[]; pick: WayPick }): JSX.Element | null {
  const [lang, group] = [useLang(), useId()];
  const say = LESSON[lang];
  if (ways.length === 0) return null;
  const catchers = ({ lines }: WinningPath): string =>
    lines.length === 1 ? say.onLine(lines[0]!) : formatQuantity(quantity('lines', lines.length), lang);
  const radio = (way?: WinningPath): JSX.Element => (
    <input type="radio" name={group} checked={way === pick.way} onChange={() => pick.choose(way)} />
  );
  return (
    <div class="field" role="radiogroup" aria-labelledby={group}>
      <span id={group}>{say.everyWay}</span>
      <div class="path-cards">
        <label class="option">
          {radio()}
          {say.allWays}
        </label>
        {ways.map((way) => (
          <label key={lineKey(way.rows)} class="option" data-wins={isCaught(way)}>
            {radio(way)}
            <Sketch rows={way.rows} /> {isCaught(way) ? catchers(way) : say.missed}
          </label>
        ))}
      </div>
    </div>
  );
}

/** The lines in play in miniature, since they are hard to tell apart on the grid. */
export function LineCards({ view: { paylines, lines } }: { view: Comparison }): JSX.Element {
  const say = LESSON[useLang()];
  const wins = (line: number): boolean => lines.wins.some((win) => win.kind === 'line' && win.line === line);
  return (
    <div class="field">
      <span>{say.everyLine}</span>
      <ol class="path-cards">
        {paylines.map((rows, index) => (
          <li key={index} data-wins={wins(index + 1)}>
            <Sketch rows={rows} />
            {index + 1}
            {wins(index + 1) && <span class="sr-only">, {say.wins}</span>}
          </li>
        ))}
      </ol>
    </div>
  );
}
