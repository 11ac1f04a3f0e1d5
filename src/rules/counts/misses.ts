import type { OpenRows } from '../../engine/bits.ts';
import { realRows } from '../../engine/windows.ts';
import type { MissOf, MissSearch, MissSentences } from '../../explain/misses.ts';
import { bilingual } from '../../i18n/language.ts';
import { findCells } from './score.ts';

export type CountMiss = MissOf<'few-cells', { count: number; needs: number }>;

/** A symbol that shows and does not win. */
export interface Loser {
  symbol: string;
  count: number;
  needs: number;
  rows: OpenRows;
}

/** Further short than this, it does not look like a win. */
const NEAR = 2;

/** `ifEnough` explains a symbol whose count would pay anywhere. */
export function countMisses<Other = never>(
  { game, windows, shown, explained }: MissSearch,
  ifEnough: (loser: Loser) => Other[] = () => [],
): (CountMiss | Other)[] {
  return windows.tables.countRates.flatMap(({ symbol: index, least: needs }): (CountMiss | Other)[] => {
    const [symbol, rows] = [game.ids[index]!, new Uint16Array(shown.length)];
    const count = findCells(windows, shown, index, rows);
    if (explained.has(symbol) || !shown.some((window) => realRows(windows, window, index))) return [];
    if (count >= needs) return ifEnough({ symbol, count, needs, rows });
    return count > 1 && count >= needs - NEAR ? [{ kind: 'few-cells', symbol, count, needs }] : [];
  });
}

export const COUNT_MISSES = bilingual<MissSentences<CountMiss>>(
  { 'few-cells': ({ count, needs }, name) => `${name}: ${count} on the screen, and it takes ${needs} to pay.` },
  { 'few-cells': ({ count, needs }, name) => `${name} : ${count} à l’écran, or il en faut ${needs} pour gagner.` },
);
