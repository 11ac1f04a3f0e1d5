import type { MissOf, MissSearch, MissSentences } from '../../explain/misses.ts';
import { bilingual } from '../../i18n/language.ts';
import { shortestRunOf } from '../runs/misses.ts';
import { runsShown } from '../runs/survey.ts';

export type DirectionMiss = MissOf<'short-from-right', { length: number; needs: number }> | MissOf<'neither-end'>;

/** Explains the symbols that have no run from the left, where one from the right would do. */
export function directionMisses({ game, windows, shown, explained }: MissSearch): DirectionMiss[] {
  if (windows.tables.settings.direction !== 'both') return [];
  const fromLeft = runsShown(windows, shown);
  return runsShown(windows, shown.toReversed()).flatMap(
    ({ symbol, length, ways, realRows }, index): DirectionMiss[] => {
      const needs = shortestRunOf(game, symbol);
      const reelsShown = realRows.filter((rows) => rows.length > 0).length;
      if (explained.has(symbol) || fromLeft[index]!.length > 0 || length >= needs || needs === Infinity) return [];
      if (length === 0) return reelsShown >= needs ? [{ kind: 'neither-end', symbol }] : [];
      return reelsShown >= needs || (length > 1 && ways > 0)
        ? [{ kind: 'short-from-right', symbol, length, needs }]
        : [];
    },
  );
}

export const DIRECTION_MISSES = bilingual<MissSentences<DirectionMiss>>(
  {
    'neither-end': (_, name) => `${name}: none on the first reel or the last, so no run starts.`,
    'short-from-right': ({ length, needs }, name) =>
      `${name}: a run of ${length} from the right, and it takes ${needs} to pay.`,
  },
  {
    'neither-end': (_, name) =>
      `${name} : rien sur le premier rouleau ni sur le dernier, donc aucune série ne commence.`,
    'short-from-right': ({ length, needs }, name) =>
      `${name} : série de ${length} depuis la droite, or il en faut ${needs} pour gagner.`,
  },
);
