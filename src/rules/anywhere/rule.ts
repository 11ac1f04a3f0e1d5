import { LIMITS } from '../../engine/limits.ts';
import type { Rule } from '../../engine/rule.ts';
import { type CountWin, findCells, payCells } from '../counts/score.ts';

declare module '../../engine/added.ts' {
  interface Modes {
    anywhere: true;
  }
  interface Wins {
    anywhere: CountWin<'anywhere'>;
  }
}

/** Shared, so that scoring allocates nothing. */
const rows = new Uint16Array(LIMITS.reels);

/** A symbol pays by its count over the whole screen. */
export const anywhere: Rule = {
  mode: 'anywhere',
  score(windows, shown, _, log) {
    let total = 0;
    for (const paying of windows.tables.countRates) {
      if (findCells(windows, shown, paying.symbol, rows) >= paying.least)
        total += payCells(windows, shown, paying, rows, log);
    }
    return total;
  },
};
