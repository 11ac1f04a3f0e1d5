import type { GameFile } from '../engine/files.ts';
import { attempt } from '../engine/problem.ts';
import { patched } from '../explain/patch.ts';
import type { StripSet } from '../odds/strips.ts';
import { toGame } from '../rulebook/scoring.ts';
import { BRIEF, type Targets, type Variant, readBrief } from './brief.ts';
import { editsFit, withEdits } from './edits.ts';
import type { Rates } from './rates.ts';
import { setsOf } from './strip.ts';
import { isOnTarget } from './targets.ts';
import type { Tuning } from './tuner/tune.ts';

/** A variant keeps its game's feel: each other rate aims at the game's target if that is met, or else stays as it is. */
function variantTargets(rtp: number, targets: Targets, now: Rates): Targets {
  function held(rate: 'hitRate' | 'triggerRate'): number | undefined {
    const [target, figure] = [targets[rate], now[rate]];
    if (!figure.value) return undefined;
    return target && isOnTarget(rate, target, figure) ? target : figure.value;
  }
  return { rtp, hitRate: held('hitRate'), triggerRate: held('triggerRate') };
}

/** What matters most in a variant is its RTP, so the hit rate is let go if that alone gets there. */
export async function tuneVariant(
  tune: (targets: Targets) => Promise<Tuning>,
  rtp: number,
  targets: Targets,
  now: Rates,
): Promise<Tuning> {
  const { hitRate, ...others } = variantTargets(rtp, targets, now);
  const held = await tune({ hitRate, ...others });
  if (hitRate === undefined || !held.missed.includes('rtp')) return held;
  const eased = await tune(others);
  if (!eased.reached) return held;
  if (isOnTarget('hitRate', hitRate, eased.after.hitRate!)) return eased;
  return { ...eased, reached: false, missed: ['hitRate'], obstacles: held.obstacles };
}

/** A variant as a game of its own. Undefined once the game has changed so that its edits no longer apply. */
export function variantGame(game: GameFile, { rtp, edits }: Variant, name: string): GameFile | undefined {
  if (!editsFit(game, edits)) return undefined;
  const brief = readBrief(game);
  const own = patched(brief, { variants: undefined, targets: { ...brief.targets, rtp } });
  const file = patched(withEdits(game, edits), { name, label: undefined, [BRIEF]: own });
  return attempt(() => toGame(file)).ok ? file : undefined;
}

export interface CountDifference {
  set: StripSet;
  /** From 1. */
  reel: number;
  id: string;
  /** In each game. */
  copies: number[];
}

/** For a game and its variants. */
export function countsThatDiffer(games: readonly GameFile[]): CountDifference[] {
  const { heights, symbols } = games[0]!;
  return setsOf(games[0]!).flatMap((set) =>
    heights.flatMap((_, reel) =>
      symbols.flatMap(({ id }) => {
        const copies = games.map(({ strips }) => strips![set]![reel]!.filter((stop) => stop === id).length);
        return new Set(copies).size > 1 ? { set, reel: reel + 1, id, copies } : [];
      }),
    ),
  );
}
