import type { Game } from '../../engine/game.ts';
import { leastPaying } from '../../engine/symbols.ts';
import type { MissOf, MissSearch, MissSentences } from '../../explain/misses.ts';
import { bilingual } from '../../i18n/language.ts';
import { type Run, runsShown } from './survey.ts';

export type RunMiss =
  MissOf<'no-start'> | MissOf<'short-run', { length: number; needs: number }> | MissOf<'wilds-only'>;

export function shortestRunOf(game: Game, id: string): number {
  return leastPaying(game.symbols[game.ids.indexOf(id)]!.pays);
}

/** `ifLongEnough` explains a run that would pay as ways. */
export function runMisses<Other = never>(
  { game, windows, shown, explained }: MissSearch,
  ifLongEnough: (run: Run) => Other[] = () => [],
): (RunMiss | Other)[] {
  return runsShown(windows, shown).flatMap((run): (RunMiss | Other)[] => {
    const { symbol, length, ways, realRows } = run;
    const needs = shortestRunOf(game, symbol);
    const reelsShown = realRows.filter((rows) => rows.length > 0).length;
    if (explained.has(symbol) || reelsShown === 0 || needs === Infinity) return [];
    if (length === 0) return reelsShown >= needs ? [{ kind: 'no-start', symbol }] : [];
    if (length < needs)
      return ways > 0 && (length > 1 || reelsShown >= needs) ? [{ kind: 'short-run', symbol, length, needs }] : [];
    return ways === 0 ? [{ kind: 'wilds-only', symbol }] : ifLongEnough(run);
  });
}

export const RUN_MISSES = bilingual<MissSentences<RunMiss>>(
  {
    'no-start': (_, name) => `${name}: none on reel 1, so no run starts.`,
    'short-run': ({ length, needs }, name) =>
      `${name}: the run stops before reel ${length + 1}, and it takes ${needs} reels to pay.`,
    'wilds-only': (_, name) => `${name}: its run holds only wilds, and a real copy is needed.`,
  },
  {
    'no-start': (_, name) => `${name} : rien sur le rouleau 1, donc aucune série ne commence.`,
    'short-run': ({ length, needs }, name) =>
      `${name} : la série s’arrête avant le rouleau ${length + 1}, or il faut ${needs} rouleaux pour gagner.`,
    'wilds-only': (_, name) => `${name} : sa série ne compte que des Wilds, or il faut un vrai exemplaire.`,
  },
);
