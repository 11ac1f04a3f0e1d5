import { WORD_BITS, lowestBit } from './bits.ts';
import { ANY_ROW, weighPaths } from './paths.ts';
import type { Recorder } from './recorder.ts';
import { rateOf } from './tables.ts';
import { type Shown, type Windows, contenders, runLength } from './windows.ts';

/** Ways multiply counts. */
export function scoreWays(windows: Windows, shown: Shown, recorder?: Recorder): number {
  let total = 0;
  for (let word = 0; word < windows.symbolWords; word++) {
    for (let symbols = contenders(windows, shown, word); symbols !== 0; symbols &= symbols - 1) {
      const symbol = word * WORD_BITS + lowestBit(symbols);
      const length = runLength(windows, shown, symbol);
      const rate = rateOf(windows.tables, symbol, length);
      if (rate === 0) continue;
      const units = rate * weighPaths(windows, shown, symbol, length, ANY_ROW);
      recorder?.ways(symbol, length, units);
      total += units;
    }
  }
  return total;
}
