import type { JSX } from 'preact';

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

/** Ways and lines over a grid whose cells are one unit square, with short reels centred. */
export function Paths({ heights, web = [], paths = [] }: Props): JSX.Element {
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
  return (
    <svg class="paths" viewBox={`0 0 ${heights.length} ${tallest}`} aria-hidden="true">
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
