import type { JSX } from 'preact';
import type { Screen } from '../../src/engine/files.ts';
import { BLANK } from '../../src/formats/notation.ts';
import { memo } from '../widgets/memo.ts';
import './screen-wall.css';

interface Props {
  label: string;
  screens: readonly Screen[];
  /** For each screen, how many ways or lines it wins: nine at most. */
  wins: readonly number[];
}

interface Miniature {
  x: number;
  y: number;
  screen: Screen;
  wins: number;
}

const COLUMNS = 8;
const [WIDTH, HEIGHT] = [54, 29];
const CELL = 10;

const tile = ({ x, y }: Miniature): string => `M${x + 4},${y}h43q4,0 4,4v18q0,4 -4,4h-43q-4,0 -4,-4v-18q0,-4 4,-4`;

function dots({ x, y, screen }: Miniature, isFilled: boolean): string {
  const dot = (id: string, reel: number, row: number): string =>
    (id !== BLANK) === isFilled ? `M${x + 8 + reel * CELL},${y + 8 + row * CELL}h0` : '';
  return screen.map((ids, reel) => ids.map((id, row) => dot(id, reel, row)).join('')).join('');
}

/** Screens that look alike share their paths, since an element for each would make every edit slow. */
function drawAll(miniatures: Miniature[]): JSX.Element {
  return (
    <>
      <path class="screen-tiles" d={miniatures.map(tile).join('')} />
      <path d={miniatures.map((one) => dots(one, false)).join('')} stroke-width="1.6" />
      <path d={miniatures.map((one) => dots(one, true)).join('')} stroke-width="7.2" />
    </>
  );
}

/** Every screen of a small game in miniature. Those that pay are marked with their number of wins. */
export const ScreenWall = memo(({ label, screens, wins }: Props) => {
  const all = screens.map((screen, index) => ({
    x: (index % COLUMNS) * WIDTH,
    y: Math.floor(index / COLUMNS) * HEIGHT,
    screen,
    wins: wins[index]!,
  }));
  const paying = all.filter((one) => one.wins > 0);
  const box = `-1 -1 ${COLUMNS * WIDTH} ${(screens.length / COLUMNS) * HEIGHT}`;
  return (
    <svg class="screen-wall" viewBox={box} role="img" aria-label={label}>
      {drawAll(all.filter((one) => one.wins === 0))}
      <g class="screens-paying">{drawAll(paying)}</g>
      {/* Each digit has a place of its own. */}
      <text x={paying.map(({ x }) => x + 41.5).join(' ')} y={paying.map(({ y }) => y + 18.5).join(' ')}>
        {paying.map((one) => one.wins).join('')}
      </text>
    </svg>
  );
});
