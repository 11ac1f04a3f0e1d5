import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

export interface GridPath {
  /** One row per reel, from 1. */
  rows: readonly number[];
  /** Drawn solid over this many reels and dotted after. Default: all. */
  length?: number;
  /** Drawn thin, and whole. */
  faint?: boolean;
}

interface Props {
  heights: readonly number[];
  web?: readonly (readonly number[])[];
  paths?: readonly GridPath[];
}

/** Set while a run is longer than it last was, as when a wild has bridged its gap. */
function useGrowth(length: number): { from: number; to: number } | undefined {
  const last = useRef({ from: length, to: length });
  if (last.current.to !== length) last.current = { from: last.current.to, to: length };
  return last.current.from > 0 && last.current.from < length ? last.current : undefined;
}

/** Ways and lines over a grid whose cells are one unit square, with short reels centred. */
export function PathOverlay({ heights, web = [], paths = [] }: Props): JSX.Element {
  const tallest = Math.max(...heights);
  const centre = (row: number, reel: number): string => `${reel + 0.5},${row - 0.5 + (tallest - heights[reel]!) / 2}`;
  // An expansion's ways jump over the reels that take no part.
  const stages = web.map((rows, reel) => rows.map((row) => centre(row, reel))).filter(({ length }) => length > 0);
  const strands = stages.flatMap((points, stage) =>
    points.flatMap((point) => (stages[stage + 1] ?? []).map((next) => `M${point}L${next}`)),
  );
  // One element for all the faint paths, of which there may be hundreds.
  const faintPaths = paths.filter(({ faint }) => faint).map(({ rows }) => `M${rows.map(centre).join('L')}`);
  const strongPaths = paths.filter(({ faint }) => !faint);
  const growth = useGrowth(Math.max(0, ...strongPaths.map(({ rows, length = rows.length }) => length)));
  return (
    <svg
      key={growth?.to}
      class="paths"
      viewBox={`0 0 ${heights.length} ${tallest}`}
      aria-hidden="true"
      data-grown={growth && ''}
      style={growth && { '--undrawn': `${100 - (100 * (growth.from - 0.5)) / heights.length}%` }}
    >
      <path class="path-faint" d={[...strands, ...faintPaths].join('')} />
      {strongPaths.map(({ rows, length = rows.length }, index) => {
        const points = rows.map(centre);
        return (
          <g key={index} class="path-strong">
            <polyline points={points.slice(0, length).join(' ')} />
            <polyline class="path-rest" points={points.slice(Math.max(length - 1, 0)).join(' ')} />
          </g>
        );
      })}
    </svg>
  );
}
