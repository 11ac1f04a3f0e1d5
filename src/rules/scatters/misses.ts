import { leastPaying } from '../../engine/symbols.ts';
import type { MissOf, MissSearch, MissSentences } from '../../explain/misses.ts';
import { bilingual } from '../../i18n/language.ts';
import { countScatters } from './score.ts';

export type ScatterMiss = MissOf<'few-scatters', { count: number; needs: number }>;

export function scatterMisses({ game, windows, shown }: MissSearch): ScatterMiss[] {
  return game.symbols.flatMap(({ id, scatter }, symbol) => {
    const count = countScatters(windows, shown, symbol);
    const needs = Math.min(leastPaying(scatter?.pays), leastPaying(scatter?.freeSpins));
    return count > 0 && count === needs - 1 ? { kind: 'few-scatters' as const, symbol: id, count, needs } : [];
  });
}

export const SCATTER_MISSES = bilingual<MissSentences<ScatterMiss>>(
  {
    'few-scatters': ({ count, needs }, name) => `${name}: ${count} on the screen, and it takes ${needs} as a scatter.`,
  },
  {
    'few-scatters': ({ count, needs }, name) => `${name} : ${count} à l’écran, or le Scatter en demande ${needs}.`,
  },
);
