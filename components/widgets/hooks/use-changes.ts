import { useRef } from 'preact/hooks';

/** How often a value has changed since the first render. As a key, it restarts an element's animation. */
export function useChanges(value: unknown): number {
  const seen = useRef({ value, changes: 0 });
  if (seen.current.value !== value) seen.current = { value, changes: seen.current.changes + 1 };
  return seen.current.changes;
}
