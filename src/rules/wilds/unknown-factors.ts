import type { Game, Reels } from '../../engine/game.ts';
import { type Outcome, playScreens } from '../../engine/play.ts';
import type { Round } from '../../engine/round.ts';
import type { FactorRule } from './weight.ts';

/** One outcome, or one per rule when an unknown rule for wild factors changes the result. */
export type Evaluation =
  { determined: true; outcome: Outcome } | { determined: false; outcomes: Record<FactorRule, Outcome> };

/** Whether two reels of a screen, or of a set of strips, hold a factor. */
export function factorsCanMeet({ symbols }: Game, reels: Reels): boolean {
  return reels.filter((cells) => cells.some((cell) => (symbols[cell]!.wild?.factor ?? 1) > 1)).length > 1;
}

/** Every other figure of an outcome follows from its wins. */
function fingerprint({ spins }: Outcome): string {
  return JSON.stringify(
    spins.map(({ wins }) => wins.map(({ kind, symbol, rows, pay }) => [kind, symbol, rows, pay.toFraction()])),
  );
}

export function playUnderEachFactorRule(game: Game, round: Round): Evaluation {
  const isOpen =
    round.settings.wildFactors === 'unknown' && round.screens.some((screen) => factorsCanMeet(game, screen));
  if (!isOpen) return { determined: true, outcome: playScreens(game, round) };

  const under = (wildFactors: FactorRule): Outcome =>
    playScreens(game, { ...round, settings: { ...round.settings, wildFactors } });
  const outcomes = { sum: under('sum'), product: under('product'), highest: under('highest') };
  const agree = new Set(Object.values(outcomes).map(fingerprint)).size === 1;
  return agree ? { determined: true, outcome: outcomes.sum } : { determined: false, outcomes };
}
