import { type Amount, type AmountInput, readPositive } from '../../engine/amount.ts';
import { checkMode } from '../../engine/game.ts';
import type { Rule } from '../../engine/rule.ts';
import { type WaysWin, packCounts, scoreWays } from './score.ts';

declare module '../../engine/added.ts' {
  interface Modes {
    ways: true;
  }
  interface GameFile {
    coinsPerBet?: AmountInput;
  }
  interface Game {
    coinsPerBet: Amount;
  }
  interface Windows {
    /** At `window * symbolCount + symbol`: see `packCounts`. */
    wayCounts: Uint16Array;
  }
  interface Wins {
    ways: WaysWin;
  }
}

/** Every path through the matching cells of a run pays. */
export const ways: Rule = {
  readGame({ mode, coinsPerBet }) {
    checkMode(mode, 'ways', coinsPerBet, ['coinsPerBet']);
    return { coinsPerBet: readPositive(coinsPerBet ?? 1, ['coinsPerBet']) };
  },
  appliesTo: ({ mode }) => mode === 'ways',
  ratesPerBet: ({ coinsPerBet }) => coinsPerBet,
  amounts: ({ coinsPerBet }) => [{ amount: coinsPerBet, path: ['coinsPerBet'] }],
  summarise: (windows) => ({ wayCounts: packCounts(windows) }),
  score: scoreWays,
};
