import type { JSX } from 'preact';
import type { Comparison, WinningPath } from '../../src/explainers/ways-vs-lines/comparison.ts';
import { LESSON } from '../../src/explainers/ways-vs-lines/messages.ts';
import type { Line } from '../../src/explainers/ways-vs-lines/paylines.ts';
import { useLang } from '../widgets/hooks/figure-context.ts';
import './line-map.css';

interface Props {
  view: Comparison;
  /** Hears the number of the line under the pointer. */
  onPoint(line?: number): void;
}

const KINDS = ['way', 'shorter', 'none'] as const;

/** Three squares and a gap. */
const BLOCK = 3.7;

/** Reels 1 to 3 choose a block; inside it, reel 4 chooses the row and reel 5 the column. */
function placeOf(line: Line): { x: number; y: number } {
  const [first, second, third, fourth, fifth] = line.map((row) => row - 1) as [number, number, number, number, number];
  return { x: (second * 3 + third) * BLOCK + fifth, y: first * BLOCK + fourth };
}

/** Every line of the screen as a square, marked by what it pays. */
export function LineMap({ view: { paylines, wayPaths, shorterPaths }, onPoint }: Props): JSX.Element {
  const say = LESSON[useLang()];
  const linesOf = (paths: WinningPath[]): Set<number> => new Set(paths.flatMap(({ lines }) => lines));
  const [carrying, shorter] = [linesOf(wayPaths), linesOf(shorterPaths)];
  const kindOf = (line: number): string => (carrying.has(line) ? 'way' : shorter.has(line) ? 'shorter' : 'none');
  return (
    <div class="line-map">
      <p class="note">{say.map}</p>
      <svg viewBox={`0 0 ${8 * BLOCK + 3} ${2 * BLOCK + 3}`} aria-hidden="true" onPointerLeave={() => onPoint()}>
        {paylines.map((rows, index) => (
          <rect
            key={index}
            {...placeOf(rows)}
            width="0.86"
            height="0.86"
            data-kind={kindOf(index + 1)}
            onPointerEnter={() => onPoint(index + 1)}
          />
        ))}
      </svg>
      <ul class="note">
        {KINDS.map((kind) => (
          <li key={kind}>
            <svg viewBox="0 0 0.86 0.86" aria-hidden="true">
              <rect width="0.86" height="0.86" data-kind={kind} />
            </svg>
            {say.mapKey[kind]}
          </li>
        ))}
      </ul>
      <p class="note">{say.mapHint}</p>
    </div>
  );
}
