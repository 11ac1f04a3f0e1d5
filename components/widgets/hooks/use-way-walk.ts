import type { Screen } from '../../../src/engine/files.ts';
import type { Run } from '../../../src/rules/runs/survey.ts';
import { nthWay } from '../../../src/rules/ways/listing.ts';
import type { GridMarks } from '../Grid.tsx';
import { useViewpoint } from './use-viewpoint.ts';

/** A walk through the ways of one run, one at a time. */
export interface WayWalk {
  ways: number;
  /** From 0. */
  index: number;
  rows: number[];
  step(by: number): void;
  marks: GridMarks;
}

type Walked = Pick<Run, 'symbol' | 'rows' | 'length' | 'ways' | 'unpaidWays'>;

export function useWayWalk(run: Walked | undefined, screen: Screen): WayWalk {
  const [position = 0, setPosition] = useViewpoint<number>();
  if (!run) return { ways: 0, index: 0, rows: [], step: () => {}, marks: {} };

  const { symbol, length, ways, unpaidWays } = run;
  const lit = run.rows.slice(0, length);
  const index = position < ways ? position : 0;
  const isWild = (reel: number, row: number): boolean => screen[reel - 1]![row - 1] !== symbol;
  const rows = ways > 0 ? nthWay(lit, index, unpaidWays > 0 ? isWild : undefined) : [];
  return {
    ways,
    index,
    rows,
    step: (by) => setPosition((index + by + ways) % ways),
    marks: { lit, runLength: length, web: true, paths: ways > 0 ? [{ rows, length }] : [] },
  };
}
