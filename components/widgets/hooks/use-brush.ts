import { useState } from 'preact/hooks';

/** The symbol in hand: the reader's pick for as long as it is on offer, and otherwise `first`. */
export function useBrush(brushes: readonly string[], first = brushes[0]!): [string, (id: string) => void] {
  const [picked, pick] = useState<string>();
  return [picked !== undefined && brushes.includes(picked) ? picked : first, pick];
}
