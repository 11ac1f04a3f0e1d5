import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useRef } from 'preact/hooks';
import type { Screen } from '../../src/engine/files.ts';
import { type Cell, paint, slide, symbolAt } from '../../src/figures/screen-edits.ts';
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
  onChange(screen: Screen): void;
}

/** A drag in progress: the screen and the cell where it began, and the row that it has reached. */
interface Hold {
  screen: Screen;
  cell: Cell;
  row: number;
}

const KEY_STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

const findCell = (grid: Element, { reel, row }: Cell): HTMLElement | null =>
  grid.querySelector(`[data-reel="${reel}"][data-row="${row}"]`);

/** A grid whose symbols slide along their reels, by pointer or by Shift and an arrow. A press paints. */
export function SlideGrid({ screen, appearanceOf, label, marks, brush = 'fish', onChange }: Props): JSX.Element {
  const hold = useRef<Hold>();
  const holdsSymbol = (cell?: Cell): cell is Cell => cell !== undefined && symbolAt(screen, cell) !== BLANK;
  const onReel = (reel: number, row: number): number => Math.max(1, Math.min(row, screen[reel - 1]!.length));

  function onPress({ target }: DragEvent): void {
    const cell = cellOf(target);
    hold.current = holdsSymbol(cell) ? { screen, cell, row: cell.row } : undefined;
  }

  function onDrag({ clientY, currentTarget }: DragEvent): void {
    if (!hold.current) return;
    // Only the height counts, so that a hand may stray off the reel.
    const { cell } = hold.current;
    const { top, height } = findCell(currentTarget, cell)!.parentElement!.getBoundingClientRect();
    const row = onReel(cell.reel, cell.row + Math.floor((clientY - top) / height));
    if (row === hold.current.row) return;
    hold.current.row = row;
    onChange(slide(hold.current.screen, cell, row));
  }

  // The grid then takes the focus the same way, so it stays on the symbol.
  function onKeyDownCapture({ key, shiftKey, target }: TargetedKeyboardEvent<HTMLElement>): void {
    const [step, cell] = [KEY_STEPS[key], cellOf(target)];
    if (shiftKey && step && holdsSymbol(cell)) onChange(slide(screen, cell, onReel(cell.reel, cell.row + step)));
  }

  function onStroke(stroke: Cell[]): void {
    if (stroke.length === 1 || !hold.current) onChange(paint(screen, stroke, brush));
  }

  return (
    <div class="slide-grid" {...useDrag(onPress, onDrag)} onKeyDownCapture={onKeyDownCapture}>
      <Grid screen={screen} appearanceOf={appearanceOf} label={label} {...marks} onStroke={onStroke} />
    </div>
  );
}
