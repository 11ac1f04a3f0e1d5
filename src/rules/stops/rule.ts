import type { GameFile } from '../../engine/files.ts';
import { type StripSet, checkOnePerReel } from '../../engine/game.ts';
import { refuse } from '../../engine/problem.ts';
import type { Rule } from '../../engine/rule.ts';

declare module '../../engine/added.ts' {
  interface GameFile {
    stopWeights?: { base?: number[][]; free?: number[][] };
  }
  interface Game {
    stopWeights?: Partial<Record<StripSet, readonly (readonly number[])[]>>;
  }
  interface Causes {
    stops: { code: 'one-per-stop'; found: number; stops: number };
  }
}

function readSet({ stopWeights, strips, heights }: GameFile, set: StripSet): number[][] | undefined {
  const [weights, path] = [stopWeights![set], ['stopWeights', set]];
  if (!weights) return undefined;
  const reels = strips?.[set] ?? refuse({ code: 'needs-game-field', field: `strips.${set}` }, path);
  checkOnePerReel(reels, heights.length, ['strips', set]);
  checkOnePerReel(weights, heights.length, path);
  weights.forEach((list, reel) => {
    const stops = reels[reel]!.length;
    if (list.length !== stops) refuse({ code: 'one-per-stop', found: list.length, stops }, [...path, reel]);
    if (!list.some(Boolean)) refuse({ code: 'no-weight' }, [...path, reel]);
  });
  return weights;
}

/** Some stops of a strip come up more often than others. */
export const stops: Rule = {
  readGame(file) {
    if (!file.stopWeights) return undefined;
    const [base, free] = [readSet(file, 'base'), readSet(file, 'free')];
    return { stopWeights: { base, free: file.strips?.free ? free : base } };
  },
  stopsOn: ({ stopWeights }, set, reel) => stopWeights?.[set]?.[reel],
};
