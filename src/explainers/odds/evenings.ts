import { mapValues } from 'es-toolkit/object';
import { ONE, ratio } from '../../engine/amount.ts';
import type { GameFile } from '../../engine/files.ts';
import type { Calculator } from '../../figures/calculator.ts';
import * as field from '../../figures/fields.ts';
import { remembered } from '../../figures/remembered.ts';
import { rounded } from '../../i18n/quantity.ts';
import { drawBalances } from '../../odds/round/balances.ts';
import { type Session, type SessionFigures, sessionFigures } from '../../odds/round/session.ts';
import { RIVALS, type Rival, awardedSpins, lawsOf, rivals } from './same-return.ts';
import { LAST_SEED } from './tiny-game.ts';

/** The largest of each add up to less than the highest pay that the laws tell apart. */
export const MOST_BANKROLL = 200;
export const EVENING_LENGTHS = ['50', '200', '500'] as const;
export const EVENINGS_DRAWN = 12;
/** Enough sessions for about a point either way, and few enough for the page to answer at once. */
const EFFORT_PER_ROUND = 0.0002;

export interface EveningsState {
  spins: number;
  /** In bets. */
  bankroll: number;
  rounds: (typeof EVENING_LENGTHS)[number];
  /** Of the evenings that are drawn. The chances do not depend on it. */
  seed: number;
}

export type EveningsView = Record<Rival, SessionFigures & { balances: number[][] }>;

type Evening = Pick<EveningsState, 'bankroll' | 'rounds'>;

const sessionOf = ({ bankroll, rounds }: Evening): Session => ({
  bankroll: ratio(bankroll),
  cost: ONE,
  rounds: Number(rounds),
});

const chancesOf = remembered(({ game, ...evening }: Evening & { game: GameFile }) =>
  sessionFigures(lawsOf(game).round, sessionOf(evening), 1, EFFORT_PER_ROUND * Number(evening.rounds)),
);

/** One bankroll, played on each of two games with one RTP. */
export const evenings: Calculator<EveningsState, EveningsView> = {
  fields: {
    spins: awardedSpins,
    bankroll: field.whole(1, MOST_BANKROLL),
    rounds: field.oneOf(EVENING_LENGTHS),
    seed: field.whole(1, LAST_SEED),
  },
  defaults: { spins: 10, bankroll: 40, rounds: '200', seed: 1 },
  compute: ({ spins, seed, bankroll, rounds }) =>
    mapValues(rivals(spins), (game) => ({
      ...chancesOf({ game, bankroll, rounds }),
      balances: drawBalances(lawsOf(game).round, sessionOf({ bankroll, rounds }), EVENINGS_DRAWN, seed),
    })),
  figures(view) {
    const margins = RIVALS.flatMap((rival) => [view[rival].lasts, view[rival].ahead]).flatMap(({ value, interval }) =>
      interval!.map((edge) => Math.abs(edge - value)),
    );
    return {
      margin: rounded('number', 100 * Math.max(...margins), 1),
      ...Object.fromEntries(
        RIVALS.flatMap((rival) => [
          [`${rival}.lasts`, rounded('percent', view[rival].lasts.value, 2)],
          [`${rival}.ahead`, rounded('percent', view[rival].ahead.value, 2)],
        ]),
      ),
    };
  },
};
