import type { OpenRows } from '../../engine/bits.ts';
import { realRows } from '../../engine/windows.ts';
import type { MissOf, MissSearch, MissSentences } from '../../explain/misses.ts';
import { bilingual } from '../../i18n/language.ts';
import { countWilds, findCells } from './score.ts';
import { WITH_WILDS } from './working.ts';

/** A symbol that shows and does not win. `count` includes the `wilds`. */
export interface Loser {
  symbol: string;
  count: number;
  wilds: number;
  needs: number;
}

export type CountMiss = MissOf<'few-cells', Loser>;

/** Further short than this, it does not look like a win. */
const NEAR = 2;

/** `ifEnough` explains a symbol whose count would pay anywhere. */
export function countMisses<Other = never>(
  { game, windows, shown, explained }: MissSearch,
  ifEnough: (loser: Loser, rows: OpenRows) => Other[] = () => [],
): (CountMiss | Other)[] {
  return windows.tables.countRates.flatMap(({ symbol: index, least: needs }): (CountMiss | Other)[] => {
    const [symbol, rows] = [game.ids[index]!, new Uint16Array(shown.length)];
    const count = findCells(windows, shown, index, rows);
    if (explained.has(symbol) || !shown.some((window) => realRows(windows, window, index))) return [];
    const loser = { symbol, count, wilds: countWilds(windows, shown, index, rows), needs };
    if (count >= needs) return ifEnough(loser, rows);
    return count > 1 && count >= needs - NEAR ? [{ kind: 'few-cells', ...loser }] : [];
  });
}

export const COUNT_MISSES = bilingual<MissSentences<CountMiss>>(
  {
    'few-cells': ({ count, wilds, needs }, name) =>
      `${name}: ${count} on the screen${WITH_WILDS.en(wilds)}, and it takes ${needs} to pay.`,
  },
  {
    'few-cells': ({ count, wilds, needs }, name) =>
      `${name} : ${count} à l’écran${WITH_WILDS.fr(wilds)}, or il en faut ${needs} pour gagner.`,
  },
);
