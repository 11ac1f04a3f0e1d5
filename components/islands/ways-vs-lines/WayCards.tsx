import type { JSX } from 'preact';
import { type Comparison, isCaught } from '../../../src/calculators/lesson/comparison.ts';
import { lineKey } from '../../../src/calculators/lesson/paylines.ts';
import { quantity } from '../../../src/explain/quantity.ts';
import { LESSON } from '../../../src/i18n/lesson.ts';
import { formatQuantity } from '../../../src/i18n/numbers.ts';
import { WIDGETS } from '../../../src/i18n/widgets.ts';
import { useLang } from '../../hooks/figure-context.ts';
import './way-cards.css';

interface Props {
  view: Comparison;
  words: string;
}

/** The difference in words, and each winning way in miniature with the line that catches it. */
export function WayCards({ view: { wayPaths }, words }: Props): JSX.Element {
  const lang = useLang();
  const say = { ...WIDGETS[lang], ...LESSON[lang] };
  const catchers = (lines: number[]): string =>
    lines.length === 1 ? say.onLine(lines[0]!) : formatQuantity(quantity('lines', lines.length), lang);
  return (
    <div class="findings">
      <p>{words}</p>
      {wayPaths.length > 0 && (
        <ul class="way-cards" aria-label={say.everyWay} tabIndex={0}>
          {wayPaths.map((path) => (
            <li key={lineKey(path.rows)} data-caught={isCaught(path)}>
              <svg viewBox={`-0.5 0.5 ${path.rows.length} 3`} role="img" aria-label={say.rows(path.rows.join(', '))}>
                <polyline points={path.rows.map((row, reel) => `${reel},${row}`).join(' ')} />
                <path d={path.rows.map((row, reel) => `M${reel},${row}h0`).join('')} />
              </svg>
              {isCaught(path) ? catchers(path.lines) : say.missed}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
