import type { GameFile, Screen } from '../engine/files.ts';
import { BLANK } from '../formats/notation.ts';

/** Numbered from 1. */
export interface Cell {
  reel: number;
  row: number;
}

export function isSameCell(a: Cell, b: Cell): boolean {
  return a.reel === b.reel && a.row === b.row;
}

export function symbolAt(screen: Screen, { reel, row }: Cell): string | undefined {
  return screen[reel - 1]?.[row - 1];
}

export function heightsOf(screen: Screen): number[] {
  return screen.map((cells) => cells.length);
}

export function blankScreen(heights: readonly number[]): Screen {
  return heights.map((height) => Array<string>(height).fill(BLANK));
}

export function fill(screen: Screen, cells: readonly Cell[], id: string): Screen {
  return screen.map((ids, reel) =>
    ids.map((old, row) => (cells.some((cell) => isSameCell(cell, { reel: reel + 1, row: row + 1 })) ? id : old)),
  );
}

/** A stroke paints its cells. One that starts on the brush's own symbol and stays there rubs it out. */
export function paint(screen: Screen, stroke: readonly Cell[], brush: string, blank = BLANK): Screen {
  const rubsOut = stroke.length === 1 && symbolAt(screen, stroke[0]!) === brush;
  return fill(screen, stroke, rubsOut ? blank : brush);
}

/** The cells of a reel that are not among `taken` rows, blank ones first. */
export function freeCells(screen: Screen, reel: number, taken: readonly number[]): Cell[] {
  const free = screen[reel - 1]!.map((_, row) => ({ reel, row: row + 1 })).filter(({ row }) => !taken.includes(row));
  return free.sort((a, b) => Number(symbolAt(screen, b) === BLANK) - Number(symbolAt(screen, a) === BLANK));
}

/** The cells to paint, and with what, to take a reel from its `counted` rows to `count`. Real copies go before wilds. */
export function recount(
  screen: Screen,
  reel: number,
  counted: readonly number[],
  count: number,
  id: string,
): [Cell[], string] {
  if (count >= counted.length) return [freeCells(screen, reel, counted).slice(0, count - counted.length), id];
  const cells = counted.map((row) => ({ reel, row }));
  return [
    cells.sort((a, b) => Number(symbolAt(screen, a) === id) - Number(symbolAt(screen, b) === id)).slice(count),
    BLANK,
  ];
}

/** Keeps what still fits. */
export function resize(screen: Screen, heights: readonly number[]): Screen {
  return blankScreen(heights).map((ids, reel) => ids.map((blank, row) => screen[reel]?.[row] ?? blank));
}

/** A new reel copies the last one. */
export function withReelCount(screen: Screen, reels: number): Screen {
  return Array.from({ length: reels }, (_, reel) => screen[reel] ?? screen.at(-1)!);
}

/** Real games have no blank. One stands here for any symbol that plays no part, so that the example stays readable. */
export function withBlank(game: GameFile): GameFile {
  return { ...game, symbols: [...game.symbols, { id: BLANK }] };
}

/** Moves a symbol to another row of its reel. Those that it passes close up behind it, so no count changes. */
export function slide(screen: Screen, { reel, row }: Cell, toRow: number): Screen {
  const ids = screen[reel - 1]!;
  return screen.with(reel - 1, ids.toSpliced(row - 1, 1).toSpliced(toRow - 1, 0, ids[row - 1]!));
}

/** A screen and, where cells fall, what waits above each of its reels, from top to bottom. */
export interface Columns {
  screen: Screen;
  above?: Screen;
}

/** What waits above a screen, under a screenful of blanks. A blank never goes, so these end any chain. */
export function toppedWithBlanks(screen: Screen, above: Screen): Screen {
  return blankScreen(heightsOf(screen)).map((blanks, reel) => [...blanks, ...above[reel]!]);
}

/** As `paint`, where rows 0, −1… are the cells above the screen. `filler` goes under one that had nothing there. */
export function paintColumns(
  { screen, above = [] }: Columns,
  stroke: readonly Cell[],
  brush: string,
  filler = BLANK,
): Required<Columns> {
  const depths = screen.map((_, reel) =>
    Math.max(above[reel]?.length ?? 0, ...stroke.map((cell) => (cell.reel === reel + 1 ? 1 - cell.row : 0))),
  );
  const joined = screen.map((ids, reel) => {
    const waiting = above[reel] ?? [];
    return [...Array<string>(depths[reel]! - waiting.length).fill(filler), ...waiting, ...ids];
  });
  const cells = stroke.map(({ reel, row }) => ({ reel, row: row + depths[reel - 1]! }));
  const painted = paint(joined, cells, brush, filler);
  return {
    screen: painted.map((ids, reel) => ids.slice(depths[reel])),
    above: painted.map((ids, reel) => ids.slice(0, depths[reel])),
  };
}

export function swap(screen: Screen, a: Cell, b: Cell): Screen {
  return fill(fill(screen, [a], symbolAt(screen, b)!), [b], symbolAt(screen, a)!);
}
