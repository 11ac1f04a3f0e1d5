import type { HTMLAttributes, TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';

/** A finger that moves sooner than this is scrolling the page. */
const HOLD_MS = 350;
/** How far a resting finger may tremble. */
const SLOP_PX = 10;

export type DragEvent = TargetedPointerEvent<HTMLDivElement>;

interface Press {
  x: number;
  y: number;
  isDragging: boolean;
  timer?: ReturnType<typeof setTimeout>;
  target: Element;
}

/** A mouse drags at once. A finger drags only after it has rested on its cell, which is then marked `data-held`. */
export function useDrag(
  onPress: (event: DragEvent) => void,
  onDrag: (event: DragEvent) => void,
): HTMLAttributes<HTMLDivElement> {
  const press = useRef<Press>();

  function release(): void {
    clearTimeout(press.current?.timer);
    press.current?.target.removeAttribute('data-held');
    press.current = undefined;
  }

  return {
    onPointerDown(event) {
      release();
      const target = (event.target as Element).closest('.cell');
      if (!target || event.button !== 0 || !event.isPrimary) return;
      const started: Press = { x: event.clientX, y: event.clientY, isDragging: event.pointerType === 'mouse', target };
      const hold = (): void => void (started.isDragging = target.toggleAttribute('data-held', true));
      if (!started.isDragging) started.timer = setTimeout(hold, HOLD_MS);
      press.current = started;
      onPress(event);
    },
    onPointerMove(event) {
      if (event.buttons === 0) release();
      if (!press.current) return;
      const { x, y, isDragging } = press.current;
      if (isDragging) onDrag(event);
      else if (Math.hypot(event.clientX - x, event.clientY - y) > SLOP_PX) release();
    },
    onPointerUp: release,
    onPointerCancel: release,
    onTouchMove: (event) => press.current?.isDragging && event.cancelable && event.preventDefault(),
    onContextMenu: (event) => press.current?.timer && event.preventDefault(),
  };
}
