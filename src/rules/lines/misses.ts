import type { MissOf, MissSearch, MissSentences } from '../../explain/misses.ts';
import { bilingual } from '../../i18n/language.ts';
import { type RunMiss, runMisses, shortestRunOf } from '../runs/misses.ts';
import { lineRunsShown } from './survey.ts';

export type LineMiss =
  | MissOf<'line-off', { line: number; length: number }>
  | MissOf<'short-line', { line: number; length: number; needs: number }>
  | MissOf<'off-lines', { length: number }>;

export function lineMisses(search: MissSearch): (LineMiss | RunMiss)[] {
  const { game, played, windows, shown } = search;
  const onLines = lineRunsShown(windows, shown).flatMap(({ line, symbol, length }): LineMiss[] => {
    const needs = shortestRunOf(game, symbol);
    if (line > (played.activeLines ?? Infinity))
      return length >= needs ? [{ kind: 'line-off', line, symbol, length }] : [];
    return length > 1 && length < needs && needs < Infinity
      ? [{ kind: 'short-line', line, symbol, length, needs }]
      : [];
  });
  const explained = new Set([...search.explained, ...onLines.map(({ symbol }) => symbol)]);
  return [
    ...onLines,
    ...runMisses<LineMiss>({ ...search, explained }, ({ symbol, length }) => [{ kind: 'off-lines', symbol, length }]),
  ];
}

export const LINE_MISSES = bilingual<MissSentences<LineMiss>>(
  {
    'line-off': ({ line, length }, name) => `${name}: a run of ${length} on line ${line}, but line ${line} is off.`,
    'short-line': ({ line, length, needs }, name) =>
      `${name}: ${length} on line ${line}, and it takes ${needs} to pay.`,
    'off-lines': ({ length }, name) => `${name}: on the first ${length} reels, but it wins no active line.`,
  },
  {
    'line-off': ({ line, length }, name) =>
      `${name} : série de ${length} sur la ligne ${line}, mais cette ligne est inactive.`,
    'short-line': ({ line, length, needs }, name) =>
      `${name} : ${length} sur la ligne ${line}, or il en faut ${needs} pour gagner.`,
    'off-lines': ({ length }, name) =>
      `${name} : sur les ${length} premiers rouleaux, mais sans gagner de ligne active.`,
  },
);
