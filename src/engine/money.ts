import { type Amount, ONE, readPositive } from './amount.ts';
import type { RoundFile } from './files.ts';
import { type Game, checkMode } from './game.ts';
import { refuse } from './problem.ts';

export interface Stake {
  /** Money for the whole spin. */
  bet: Amount;
  /** Money for one line; the whole bet in a ways game. */
  lineBet: Amount;
  /** 0 in a ways game. */
  activeLines: number;
}

export function readStake(game: Game, round: Pick<RoundFile, 'bet' | 'lineBet' | 'activeLines'>): Stake {
  if (round.bet !== undefined && round.lineBet !== undefined) {
    refuse({ code: 'exclusive-fields', other: 'bet' }, ['lineBet']);
  }
  checkMode(game.mode, 'lines', round.lineBet, ['lineBet']);
  checkMode(game.mode, 'lines', round.activeLines, ['activeLines']);
  const activeLines = round.activeLines ?? game.lines.length;
  if (activeLines > game.lines.length) refuse({ code: 'too-many-lines', lines: game.lines.length }, ['activeLines']);

  const shares = Math.max(activeLines, 1);
  const bet =
    round.lineBet === undefined
      ? readPositive(round.bet ?? 1, ['bet'])
      : readPositive(round.lineBet, ['lineBet']).mul(shares);
  return { bet, lineBet: bet.div(shares), activeLines };
}

/** A paytable rate, which is in coins or in line bets, as total bets. */
export function rateInBets(game: Game, activeLines: number, rate: Amount): Amount {
  return rate.div(game.mode === 'ways' ? game.coinsPerBet : activeLines);
}

/** One value in each unit that a player meets. */
export interface Worth {
  bets: Amount;
  lineBets: Amount;
  money: Amount;
}

export function worth(bets: Amount, stake: Stake): Worth {
  const money = bets.mul(stake.bet);
  return { bets, lineBets: money.div(stake.lineBet), money };
}

export interface Settlement {
  /** Total bets, after the cap. */
  pay: Amount;
  capped: boolean;
  /** In money. */
  cost: Amount;
  won: Amount;
  net: Amount;
  /** In total bets. */
  costInBets: Amount;
  netInBets: Amount;
}

/** What a round that added up to `total` bets costs and brings, once capped. */
export function settle(game: Game, { bet }: Stake, total: Amount, bought = false): Settlement {
  const capped = game.cap !== undefined && total.gte(game.cap);
  const pay = capped ? game.cap! : total;
  const costInBets = bought
    ? (game.buyCost ?? refuse({ code: 'needs-game-field', field: 'buyCost' }, ['bought']))
    : ONE;
  const netInBets = pay.sub(costInBets);
  return { pay, capped, cost: costInBets.mul(bet), won: pay.mul(bet), net: netInBets.mul(bet), costInBets, netInBets };
}
