import { type Amount, type AmountInput, readPositive } from '../../engine/amount.ts';
import { refuse } from '../../engine/problem.ts';
import type { Rule } from '../../engine/rule.ts';

declare module '../../engine/added.ts' {
  interface GameFile {
    buyCost?: AmountInput;
  }
  interface RoundFile {
    bought?: boolean;
  }
  interface Game {
    buyCost?: Amount;
  }
  interface Round {
    bought?: boolean;
  }
  interface Causes {
    buy: { code: 'buy-without-spins' };
  }
}

/** A bought round costs more, and starts on a screen that awards free spins. */
export const buy: Rule = {
  readGame: ({ buyCost }) => ({ buyCost: buyCost === undefined ? undefined : readPositive(buyCost, ['buyCost']) }),
  readRound({ bought, start }, { buyCost }) {
    if (!bought) return {};
    if (start) refuse({ code: 'exclusive-fields', other: 'start' }, ['bought']);
    return { bought, costInBets: buyCost ?? refuse({ code: 'needs-game-field', field: 'buyCost' }, ['bought']) };
  },
  afterSpin({ isFree, spinsAwarded }, _, { bought }): undefined {
    if (bought && !isFree && spinsAwarded === 0) refuse({ code: 'buy-without-spins' }, ['screens', 0]);
  },
};
