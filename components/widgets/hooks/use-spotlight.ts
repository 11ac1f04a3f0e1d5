import { useState } from 'preact/hooks';
import type { Screen } from '../../../src/engine/files.ts';
import type { Win } from '../../../src/engine/wins.ts';
import type { GridMarks } from '../Grid.tsx';
import { useViewpoint } from './use-viewpoint.ts';
import { type WayWalk, useWayWalk } from './use-way-walk.ts';

/** Which of a spin's wins the grid is showing. */
export interface Spotlight {
  wins: readonly Win[];
  chosen?: Win;
  choose(win: Win): void;
  walk: WayWalk;
  pointAt(reel?: number): void;
  marks: GridMarks;
}

export const winKey = (win: Win): string => `${win.kind} ${win.kind === 'line' ? win.line : ''} ${win.symbol}`;

function marksOf(win: Win, walk: WayWalk, lines: readonly (readonly number[])[]): GridMarks {
  switch (win.kind) {
    case 'ways':
      return walk.marks;
    case 'line':
      return { lit: win.rows, runLength: win.length, paths: [{ rows: lines[win.line - 1]!, length: win.length }] };
    case 'expansion':
      return { lit: win.rows, ghost: win.symbol };
    case 'scatter':
      return { lit: win.rows };
  }
}

export function useSpotlight(
  wins: readonly Win[],
  screen: Screen,
  lines: readonly (readonly number[])[] = [],
): Spotlight {
  const [key, setKey] = useViewpoint<string>();
  const [pointedReel, pointAt] = useState<number>();
  const chosen = wins.find((win) => winKey(win) === key) ?? wins.find(({ kind }) => kind === 'expansion') ?? wins[0];
  const walk = useWayWalk(chosen?.kind === 'ways' ? chosen : undefined, screen);
  const winning = screen.map((_, reel) => wins.flatMap(({ rows }) => rows[reel]!));
  return {
    wins,
    chosen,
    choose: (win) => setKey(winKey(win)),
    walk,
    pointAt,
    marks: { ...(chosen && marksOf(chosen, walk, lines)), winning, pointedReel },
  };
}
