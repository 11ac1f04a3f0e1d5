import type { Mode } from '../../engine/files.ts';
import { checkMode, checkOnePerReel } from '../../engine/game.ts';
import { type Path, refuse } from '../../engine/problem.ts';
import type { Rule } from '../../engine/rule.ts';
import { GROWTH } from '../expansion/rule.ts';

declare module '../../engine/added.ts' {
  interface GameFile {
    heightWeights?: Record<string, number>[];
  }
  interface Game {
    /** For each reel, height → weight. */
    heightWeights?: readonly ReadonlyMap<number, number>[];
  }
  interface Causes {
    heights: { code: 'other-tallest'; height: number };
  }
}

export const CHANGING_MODES: readonly Mode[] = ['ways', 'anywhere'];
const FIELD = ['heightWeights'];

function readWeights(file: Record<string, number>, height: number, path: Path): Map<number, number> {
  const weights = new Map(Object.entries(file).map(([key, weight]) => [Number(key), weight]));
  if (Math.max(...weights.keys()) !== height) refuse({ code: 'other-tallest', height }, path);
  return [...weights.values()].some(Boolean) ? weights : refuse({ code: 'no-weight' }, path);
}

/** Each reel draws its height anew on every spin. */
export const heights: Rule = {
  readGame({ heightWeights }, game) {
    if (!heightWeights) return undefined;
    checkMode(game.mode, CHANGING_MODES, heightWeights, FIELD);
    if (game.expansion?.growsTo) refuse({ code: 'exclusive-fields', other: GROWTH.join('.') }, FIELD);
    checkOnePerReel(heightWeights, game.heights.length, FIELD);
    return {
      heightWeights: heightWeights.map((file, reel) => readWeights(file, game.heights[reel]!, [...FIELD, reel])),
    };
  },
  heightsOn: ({ heightWeights }, reel) => heightWeights?.[reel],
};
