import { dequal } from 'dequal/lite';
import type { GameFile, SymbolFile } from '../engine/files.ts';

// Files are edited as plain data, and never in place.

/** A copy with some fields replaced, in their old order. A field set to undefined is removed, as from a file. */
export function patched<T extends object>(value: T, patch: Partial<T>): T {
  return Object.fromEntries(Object.entries({ ...value, ...patch }).filter(([, item]) => item !== undefined)) as T;
}

export function unlessEmpty<T extends object>(value: T): T | undefined {
  return Object.keys(value).length > 0 ? value : undefined;
}

/** A symbol that its patch leaves as it was stays the same object, and so is not drawn again. */
export function patchSymbols(
  { symbols }: GameFile,
  patchOf: (symbol: SymbolFile) => Partial<SymbolFile> | false | undefined,
): Pick<GameFile, 'symbols'> {
  return {
    symbols: symbols.map((symbol) => {
      const next = patched(symbol, patchOf(symbol) || {});
      return dequal(next, symbol) ? symbol : next;
    }),
  };
}

/** 1, 2… `last`. */
export function upTo(last: number, first = 1): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
