import { useLayoutEffect, useState } from 'preact/hooks';
import { onEdits } from '../../../src/figures/address-bar.ts';

/**
 * What the reader chose to look at: a stage, a win, a way. Loading an example forgets it,
 * since the example must show what its sentence describes.
 */
export function useViewpoint<T>(): [T | undefined, (chosen?: T) => void] {
  const [chosen, choose] = useState<T>();
  useLayoutEffect(() => onEdits((_, isLoad) => isLoad && choose(undefined)), []);
  return [chosen, choose];
}
