import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Takes the focus as its component appears, if the reader's own action brought it there. */
export function useArrival<T extends HTMLElement>(isWanted: boolean): { ref: RefObject<T>; tabIndex: -1 } {
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    if (isWanted) ref.current?.focus();
  }, []);
  return { ref, tabIndex: -1 };
}
