import { WORD_BITS, lowestBit } from './bits.ts';
import { ANY_ROW, weighPaths } from './paths.ts';
import type { Recorder } from './recorder.ts';
import { rateOf } from './tables.ts';
import { type Shown, type Windows, contenders } from './windows.ts';

function scoreSymbol(windows: Windows, shown: Shown, symbol: number, recorder?: Recorder): number {
  const { tables, counts } = windows;
  const { reelCount, symbolCount } = tables;
  let ways = 1;
  let wildWays = tables.rules.wildsAlone ? 0 : 1;
  let factorCells = 0;
  let length = 0;
  for (; length < reelCount; length++) {
    const packed = counts[shown[length]! * symbolCount + symbol]!;
    if (packed === 0) break;
    ways *= packed & 0xf;
    wildWays *= (packed >> 4) & 0xf;
    factorCells |= packed >> 8;
  }
  const rate = rateOf(tables, symbol, length);
  if (rate === 0) return 0;
  const units = rate * (factorCells === 0 ? ways - wildWays : weighPaths(windows, shown, symbol, length, ANY_ROW));
  recorder?.ways(symbol, length, units);
  return units;
}

/** Ways multiply counts. */
export function scoreWays(windows: Windows, shown: Shown, recorder?: Recorder): number {
  let total = 0;
  for (let word = 0; word < windows.symbolWords; word++) {
    for (let symbols = contenders(windows, shown, word); symbols !== 0; symbols &= symbols - 1) {
      total += scoreSymbol(windows, shown, word * WORD_BITS + lowestBit(symbols), recorder);
    }
  }
  return total;
}
