/** Seeded draws. The simulator's generator may change between releases and this one may not, so it stands apart. */
export interface Dice {
  /** Both ends included. */
  between(least: number, most: number): number;
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
}

/** Murmur3's finaliser over a counter. Each list of whole numbers starts its own sequence. */
export function diceFor(...keys: number[]): Dice {
  let counter = 0;
  function next(): number {
    counter = (counter + 0x9e3779b9) | 0;
    const once = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return (twice ^ (twice >>> 16)) >>> 0;
  }
  for (const key of keys) counter = next() ^ key;

  const between = (least: number, most: number): number => least + (next() % (most - least + 1));
  return {
    between,
    pick: (items) => items[between(0, items.length - 1)]!,
    shuffled(items) {
      const left = [...items];
      return items.map(() => left.splice(between(0, left.length - 1), 1)[0]!);
    },
  };
}

/** The first draw that suits. */
export function drawUntil<T>(draw: () => T, suits: (drawn: T) => boolean): T {
  for (;;) {
    const drawn = draw();
    if (suits(drawn)) return drawn;
  }
}
