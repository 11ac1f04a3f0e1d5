import type { HTMLAttributes } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Area, areaBetween } from '../../../src/sheets/range.ts';
import { type Spot, spotAfter } from './spot.ts';

interface Picking {
  cursor: Spot;
  /** The first corner, while the second is awaited. */
  corner?: Spot;
  handlers: HTMLAttributes<HTMLDivElement>;
}

function spotOf({ target }: Event): Spot | undefined {
  const { row, column } = (target as Element).closest<HTMLElement>('[data-column]')?.dataset ?? {};
  return column ? { row: Number(row), column: Number(column) } : undefined;
}

/** Picks a range by a drag, by two presses, or with the keys. A swipe is left to scroll the sheet. */
export function useRangePicking(end: Spot, onPick: (area: Area) => void, reveal: (spot: Spot) => void): Picking {
  const [cursor, setCursor] = useState<Spot>({ row: 1, column: 1 });
  const [corner, setCorner] = useState<Spot>();
  /** Where the range last began, which Shift extends from. */
  const anchor = useRef(cursor);
  const drag = useRef<{ from: Spot; to: Spot }>();
  const hasDragged = useRef(false);

  function pick(from: Spot, to: Spot): void {
    anchor.current = from;
    setCorner(undefined);
    onPick(areaBetween(from, to));
  }

  function press(spot: Spot, extendsRange: boolean): void {
    setCursor(spot);
    if (corner ?? extendsRange) return pick(corner ?? anchor.current, spot);
    anchor.current = spot;
    setCorner(spot);
  }

  function endDrag(): void {
    if (drag.current && hasDragged.current) pick(drag.current.from, drag.current.to);
    drag.current = undefined;
  }

  const handlers: Picking['handlers'] = {
    onPointerDown(event): void {
      const spot = spotOf(event);
      hasDragged.current = false;
      if (!spot || event.pointerType !== 'mouse' || event.button !== 0) return;
      drag.current = { from: spot, to: spot };
      // The button may come up outside the sheet.
      window.addEventListener('pointerup', endDrag, { once: true });
    },
    onPointerMove(event): void {
      const spot = spotOf(event);
      if (!spot || !drag.current || (spot.row === drag.current.to.row && spot.column === drag.current.to.column))
        return;
      drag.current.to = spot;
      hasDragged.current = true;
      setCorner(drag.current.from);
      setCursor(spot);
      reveal(spot);
    },
    onClick(event): void {
      const spot = spotOf(event);
      if (spot && !hasDragged.current) press(spot, event.shiftKey);
    },
    onKeyDown(event): void {
      const next = spotAfter(event.key, event.ctrlKey || event.metaKey, cursor, end);
      if (next) {
        setCursor(next);
        reveal(next);
        if (event.shiftKey) pick(corner ?? anchor.current, next);
        else if (!corner) anchor.current = next;
      } else if (event.key === 'Enter' || event.key === ' ') press(cursor, false);
      else if (event.key === 'Escape' && corner) setCorner(undefined);
      else return;
      event.preventDefault();
    },
  };
  return { cursor, corner, handlers };
}
