import { Random } from '../random.ts';
import { choiceAt, runningTotals } from '../simulation/weighted-draw.ts';
import { type RoundLaw, wholeLaw } from './law.ts';
import type { Session } from './session.ts';

/** A few sessions to look at: for each, the balance in total bets at its start and after every round that it could pay for. */
export function drawBalances(law: RoundLaw, session: Session, count: number, seed: number): number[][] {
  const { pays, chances } = wholeLaw(law);
  const totals = runningTotals(chances);
  const total = totals.at(-1)!;
  const [bankroll, cost] = [session.bankroll, session.cost].map((bets) => bets.mul(law.unitsPerBet).valueOf());
  return Array.from({ length: count }, (_, stream) => {
    const random = new Random(seed, stream);
    const balances = [bankroll!];
    while (balances.length <= session.rounds && balances.at(-1)! >= cost!)
      balances.push(balances.at(-1)! - cost! + pays[choiceAt(totals, random.fraction() * total)]!);
    return balances.map((units) => units / law.unitsPerBet);
  });
}
