import type { JSX } from 'preact';
import type { Screen } from '../../../src/engine/files.ts';
import { BLANK } from '../../../src/formats/notation.ts';
import { memo } from '../../widgets/memo.ts';
import './screen-wall.css';

interface Props {
  label: string;
  screens: readonly Screen[];
  /** For each screen, how many ways or lines it wins. */
  wins: readonly number[];
}

const COLUMNS = 8;
const [WIDTH, HEIGHT] = [5.4, 2.9];

function dots(screen: Screen, isFilled: boolean): string {
  const isDrawn = (id: string): boolean => (id !== BLANK) === isFilled;
  return screen
    .flatMap((ids, reel) => ids.map((id, row) => (isDrawn(id) ? `M${reel + 0.8},${row + 0.8}h0` : '')))
    .join('');
}

const Miniature = memo(({ index, screen, wins }: { index: number; screen: Screen; wins: number }) => (
  <g transform={`translate(${(index % COLUMNS) * WIDTH} ${Math.floor(index / COLUMNS) * HEIGHT})`} data-pays={wins > 0}>
    <rect width={WIDTH - 0.3} height={HEIGHT - 0.3} rx="0.4" />
    <path d={dots(screen, false)} stroke-width="0.16" />
    <path d={dots(screen, true)} stroke-width="0.72" />
    {wins > 0 && (
      <text x="4.15" y="1.85">
        {wins}
      </text>
    )}
  </g>
));

/** Every screen of a small game in miniature. Those that pay are marked with their number of wins. */
export function ScreenWall({ label, screens, wins }: Props): JSX.Element {
  const box = `-0.1 -0.1 ${COLUMNS * WIDTH} ${(screens.length / COLUMNS) * HEIGHT}`;
  return (
    <svg class="screen-wall" viewBox={box} role="img" aria-label={label}>
      {screens.map((screen, index) => (
        <Miniature key={index} index={index} screen={screen} wins={wins[index]!} />
      ))}
    </svg>
  );
}
