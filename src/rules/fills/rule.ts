import { checkMode } from '../../engine/game.ts';
import type { Rule } from '../../engine/rule.ts';
import { RUN_MODES } from '../runs/rule.ts';

declare module '../wilds/rule.ts' {
  interface WildFile {
    fills?: boolean;
  }
}

declare module '../../engine/added.ts' {
  interface GameSymbol {
    fills?: boolean;
  }
}

/** For runs, a wild takes over every cell of its reel; of two such wilds, the upper. */
export const fills: Rule = {
  readSymbol({ wild }, { mode }, path) {
    if (!wild?.fills) return undefined;
    checkMode(mode, RUN_MODES, wild.fills, [...path, 'wild', 'fills']);
    return { fills: true };
  },
  appliesTo: ({ symbols }) => symbols.some((symbol) => symbol.fills),
  transform({ symbols }, cells) {
    const filler = cells.find((cell) => symbols[cell]!.fills);
    return cells.map((cell) => filler ?? cell);
  },
};
