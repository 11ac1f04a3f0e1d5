import type { GridPath } from '../../src/explain/marks.ts';
import type { Comparison, Mode, WinningPath } from '../../src/explainers/ways-vs-lines/comparison.ts';
import { lineKey } from '../../src/explainers/ways-vs-lines/paylines.ts';
import type { GridMarks } from '../widgets/Grid.tsx';

import { useViewpoint } from '../widgets/hooks/use-viewpoint.ts';

/** What the two grids draw: every win, or one way and the lines that catch it. */
export interface WayPick {
  way?: WinningPath;
  choose(way?: WinningPath): void;
  marks: Record<Mode, GridMarks>;
}

/** For each reel, the rows that the paths pass through. */
export function rowsOnPaths({ screen }: Comparison, paths: readonly WinningPath[]): number[][] {
  return screen.map((_, reel) => paths.flatMap(({ rows }) => rows[reel] ?? []));
}

/** The lines that win on these paths, each solid as far as its run goes. */
export function linesOnPaths({ paylines }: Comparison, paths: readonly WinningPath[]): GridPath[] {
  return paths.flatMap(({ rows, lines }) => lines.map((line) => ({ rows: paylines[line - 1]!, length: rows.length })));
}

export function useWayPick(view: Comparison): WayPick {
  const [key, setKey] = useViewpoint<string>();
  const way = view.wayPaths.find(({ rows }) => lineKey(rows) === key);
  const ways = way ? [way] : view.wayPaths;
  const onLines = way ? ways : [...ways, ...view.shorterPaths].filter(({ lines }) => lines.length > 0);
  const guides = view.paylines.map((rows) => ({ rows, faint: true }));
  return {
    way,
    choose: (chosen) => setKey(chosen && lineKey(chosen.rows)),
    marks: {
      ways: { lit: rowsOnPaths(view, ways), paths: ways },
      lines: { lit: rowsOnPaths(view, onLines), guides, paths: linesOnPaths(view, onLines) },
    },
  };
}
