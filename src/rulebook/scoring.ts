import type { GameFile, Mode, RoundFile } from '../engine/files.ts';
import { type Game, readGame } from '../engine/game.ts';
import type { Outcome } from '../engine/play.ts';
import { toRound } from '../engine/round.ts';
import { anywhere } from '../rules/anywhere/rule.ts';
import { buy } from '../rules/buy/rule.ts';
import { cascade } from '../rules/cascade/rule.ts';
import { cluster } from '../rules/cluster/rule.ts';
import { coins } from '../rules/coins/rule.ts';
import { counts } from '../rules/counts/rule.ts';
import { direction } from '../rules/direction/rule.ts';
import { expansion } from '../rules/expansion/rule.ts';
import { fills } from '../rules/fills/rule.ts';
import { groups } from '../rules/groups/rule.ts';
import { heights } from '../rules/heights/rule.ts';
import { lines } from '../rules/lines/rule.ts';
import { runs } from '../rules/runs/rule.ts';
import { scatters } from '../rules/scatters/rule.ts';
import { stops } from '../rules/stops/rule.ts';
import { ways } from '../rules/ways/rule.ts';
import { wilds } from '../rules/wilds/rule.ts';
import { type Evaluation, playUnderEachFactorRule } from '../rules/wilds/unknown-factors.ts';

// Exported so that the library's declarations reach what each rule adds to the types.
export { wilds, groups, fills, coins, runs, counts, expansion, heights, stops };
export { ways, lines, anywhere, cluster, direction, scatters, cascade, buy };

export const MODES: readonly Mode[] = ['ways', 'lines', 'anywhere', 'cluster'];

/** Rules read, and pay, in this order. */
const RULEBOOK = [
  ...[wilds, groups, fills, coins, runs, counts, expansion, heights, stops],
  ...[ways, lines, anywhere, cluster, direction, scatters, cascade, buy],
];

/** For data from outside, `formats/game` comes first. */
export function toGame(file: GameFile): Game {
  return readGame(RULEBOOK, file);
}

export function evaluateRound(game: Game, file: RoundFile): Evaluation {
  return playUnderEachFactorRule(game, toRound(game, file));
}

/** For a caller whose game cannot be undetermined: it has no factors, or a known rule for them. */
export function playRound(game: Game, file: RoundFile): Outcome {
  const evaluation = evaluateRound(game, file);
  if (!evaluation.determined) throw new Error(`${game.name} needs a rule for wild factors`);
  return evaluation.outcome;
}
