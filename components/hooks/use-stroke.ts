import type { HTMLAttributes } from 'preact';
import { useRef } from 'preact/hooks';
import { type Cell, isSameCell } from '../../src/calculators/screen-edits.ts';

export function cellOf(target: EventTarget | null): Cell | undefined {
  const button = target instanceof Element ? target.closest<HTMLElement>('[data-reel][data-row]') : null;
  return button ? { reel: Number(button.dataset.reel), row: Number(button.dataset.row) } : undefined;
}

/** Turns a click, a key press or a drag over a grid into the list of cells touched so far. */
export function useStroke(onStroke: (cells: Cell[]) => void): HTMLAttributes<HTMLDivElement> {
  const stroke = useRef<Cell[]>([]);
  return {
    onPointerDown({ target, button }) {
      const cell = cellOf(target);
      stroke.current = cell && button === 0 ? [cell] : [];
    },
    onPointerMove({ buttons, clientX, clientY, currentTarget }) {
      if (buttons === 0) stroke.current = [];
      // A finger's events stay with the cell where it went down, so ask what is under it.
      const under = stroke.current.length > 0 ? document.elementFromPoint(clientX, clientY) : null;
      const cell = currentTarget.contains(under) ? cellOf(under) : undefined;
      if (!cell || stroke.current.some((touched) => isSameCell(touched, cell))) return;
      stroke.current = [...stroke.current, cell];
      onStroke(stroke.current);
    },
    onClick({ target, detail }) {
      const cell = cellOf(target);
      const endsDrag = detail > 0 && stroke.current.length > 1;
      stroke.current = [];
      if (cell && !endsDrag) onStroke([cell]);
    },
  };
}
