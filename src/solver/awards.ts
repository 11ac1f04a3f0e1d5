/** Adds up what is given by size, over the sizes that one entry of a table covers: its own, up to the next entry's. */
export function totalOfEntry(bySize: readonly bigint[], entries: Iterable<number>, entry: number): bigint {
  const next = Math.min(...[...entries].filter((other) => other > entry));
  return bySize.slice(entry, next).reduce((total, more) => total + more, 0n);
}
