import { clamp } from 'es-toolkit/math';
import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useRef } from 'preact/hooks';
import type { Screen } from '../../src/engine/files.ts';
import { type Cell, isSameCell, paint, slide, swap, symbolAt } from '../../src/figures/screen-edits.ts';
import { BLANK } from '../../src/formats/notation.ts';
import { Grid, type GridMarks } from '../widgets/Grid.tsx';
import type { AppearanceOf } from '../widgets/appearance.ts';
import { type DragEvent, useDrag } from '../widgets/hooks/use-drag.ts';
import { cellOf } from '../widgets/hooks/use-stroke.ts';

interface Props {
  screen: Screen;
  appearanceOf: AppearanceOf;
  label?: string;
  marks: GridMarks;
  brush?: string;
  /** A symbol may go to any cell, and changes places with what is there. */
  crossesReels?: boolean;
  onChange(screen: Screen): void;
}

/** A drag in progress: the screen and the cell where it began, and the cell that it has reached. */
interface Hold {
  screen: Screen;
  cell: Cell;
  reached: Cell;
}

const KEY_STEPS: Record<string, [reels: number, rows: number]> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

const findCell = (grid: Element, { reel, row }: Cell): HTMLElement | null =>
  grid.querySelector(`[data-reel="${reel}"][data-row="${row}"]`);

/** A grid whose symbols slide along their reels, by pointer or by Shift and an arrow. A press paints. */
export function SlideGrid({
  screen,
  appearanceOf,
  label,
  marks,
  brush = 'fish',
  crossesReels,
  onChange,
}: Props): JSX.Element {
  const hold = useRef<Hold>();
  const holdsSymbol = (cell?: Cell): cell is Cell => cell !== undefined && symbolAt(screen, cell) !== BLANK;
  const move = (from: Screen, cell: Cell, to: Cell): Screen =>
    crossesReels ? swap(from, cell, to) : slide(from, cell, to.row);

  /** A symbol that keeps to its reel heeds only the height, so that a hand may stray. */
  function shifted(cell: Cell, reels: number, rows: number): Cell {
    const reel = crossesReels ? clamp(cell.reel + reels, 1, screen.length) : cell.reel;
    return { reel, row: clamp(cell.row + rows, 1, screen[reel - 1]!.length) };
  }

  function onPress({ target }: DragEvent): void {
    const cell = cellOf(target);
    hold.current = holdsSymbol(cell) ? { screen, cell, reached: cell } : undefined;
  }

  function onDrag({ clientX, clientY, currentTarget }: DragEvent): void {
    if (!hold.current) return;

    const { cell } = hold.current;
    const { left, top, width, height } = findCell(currentTarget, cell)!.parentElement!.getBoundingClientRect();
    const reached = shifted(cell, Math.floor((clientX - left) / width), Math.floor((clientY - top) / height));
    if (isSameCell(reached, hold.current.reached)) return;
    hold.current.reached = reached;
    onChange(move(hold.current.screen, cell, reached));
  }

  // The grid then takes the focus the same way, so it stays on the symbol.
  function onKeyDownCapture({ key, shiftKey, target }: TargetedKeyboardEvent<HTMLElement>): void {
    const [step, cell] = [KEY_STEPS[key], cellOf(target)];
    if (shiftKey && step && holdsSymbol(cell)) onChange(move(screen, cell, shifted(cell, ...step)));
  }

  function onStroke(stroke: Cell[]): void {
    if (stroke.length === 1 || !hold.current) onChange(paint(screen, stroke, brush));
  }

  return (
    <div
      class="slide-grid"
      data-crosses={crossesReels}
      {...useDrag(onPress, onDrag)}
      onKeyDownCapture={onKeyDownCapture}
    >
      <Grid screen={screen} appearanceOf={appearanceOf} label={label} {...marks} onStroke={onStroke} />
    </div>
  );
}
