import { memoize } from 'es-toolkit/function/memoize';
import { attempt, unwrap } from '../engine/problem.ts';

/** Runs the job when first asked for each key. A refusal is remembered as well, so that no work is wasted twice. */
export function lazy<T, Key = void>(job: (key: Key) => T): (key: Key) => T {
  const resultOf = memoize((key: Key) => attempt(() => job(key)));
  return (key) => unwrap(resultOf(key));
}

/** Numbers values from 0, giving equal keys the same number. */
export class Catalogue<T, Key = string> {
  readonly values: T[] = [];
  private readonly numbers = new Map<Key, number>();

  numberOf(key: Key, value: T): number {
    let number = this.numbers.get(key);
    if (number === undefined) this.numbers.set(key, (number = this.values.push(value) - 1));
    return number;
  }
}

export function addCount<Key>(counts: Map<Key, bigint>, key: Key, count: bigint): void {
  counts.set(key, (counts.get(key) ?? 0n) + count);
}
