import type { Amount } from '../../engine/amount.ts';
import { EVERY_ROW, WORD_BITS, lowestBit } from '../../engine/bits.ts';
import type { Score } from '../../engine/rule.ts';
import { unitsToBets } from '../../engine/tables.ts';
import { type Shown, type Windows, matchedRows } from '../../engine/windows.ts';
import type { WinBase, WinLog } from '../../engine/wins.ts';
import { contenders, rateOf, runLength } from '../runs/run.ts';
import { type FactorGroup, groupByFactor } from '../wilds/factor-groups.ts';
import { countWays, weighPaths } from '../wilds/weigh-rows.ts';

export interface WaysWin extends WinBase {
  kind: 'ways';
  length: number;
  ways: number;
  /** Ways made of wilds alone, where the rules leave them out of `ways`. */
  unpaidWays: number;
  /** Total bets per way. */
  rate: Amount;
  /** The ways, each counted as many times as its factor. */
  weight: number;
  /** Undefined when there are too many different factors to list. */
  groups?: (FactorGroup & { pay: Amount })[];
}

function logWays(log: WinLog, windows: Windows, shown: Shown, symbol: number, length: number, units: number): void {
  const rate = rateOf(windows.tables, symbol, length);
  log.wins.push({
    kind: 'ways',
    ...log.describe(symbol, units, (reel) => (reel < length ? matchedRows(windows, shown[reel]!, symbol) : 0)),
    length,
    ...countWays(windows, shown, symbol, length),
    rate: unitsToBets(windows.tables, rate),
    weight: units / rate,
    groups: groupByFactor(windows, shown, symbol, length)?.map((group) => ({
      ...group,
      pay: log.payOf(group.ways * group.factor * rate),
    })),
  });
}

/** Ways multiply counts. This is the fast form of the folds in `odds.ts`. */
export const scoreWays: Score = (windows, shown, _, log) => {
  let total = 0;
  for (let word = 0; word < windows.symbolWords; word++) {
    for (let symbols = contenders(windows, shown, word); symbols !== 0; symbols &= symbols - 1) {
      const symbol = word * WORD_BITS + lowestBit(symbols);
      const length = runLength(windows, shown, symbol, EVERY_ROW);
      const rate = rateOf(windows.tables, symbol, length);
      if (rate === 0) continue;
      const units = rate * weighPaths(windows, shown, symbol, length, EVERY_ROW);
      if (log && units > 0) logWays(log, windows, shown, symbol, length, units);
      total += units;
    }
  }
  return total;
};
