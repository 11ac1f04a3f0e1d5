import type { Amount } from '../engine/amount.ts';
import type { Rules, Screen } from '../engine/files.ts';
import { type Game, overrideRules } from '../engine/game.ts';
import type { Spin } from '../engine/play.ts';
import { type Run, surveyLines, surveyRuns } from '../engine/survey.ts';

/** Something that looks like a win and is not. `needs` is the least that would pay. */
export type Miss = { symbol: string } & (
  | { kind: 'no-start' }
  | { kind: 'short-run'; length: number; needs: number }
  | { kind: 'wilds-only' }
  | { kind: 'line-off'; line: number; length: number }
  | { kind: 'short-line'; line: number; length: number; needs: number }
  | { kind: 'off-lines'; length: number }
  | { kind: 'few-scatters'; count: number; needs: number }
  | { kind: 'no-expansion'; reels: number; needs: number }
);

export interface PlayedScreen {
  screen: Screen;
  spin: Spin;
  activeLines?: number;
  special?: string;
  rules?: Partial<Rules>;
}

function leastPaying(rates: ReadonlyMap<number, Amount | number> | undefined): number {
  return Math.min(...[...(rates ?? [])].filter(([, rate]) => rate.valueOf() > 0).map(([count]) => count));
}

function shortestRun(game: Game, id: string): number {
  return leastPaying(game.symbols[game.ids.indexOf(id)]!.pays);
}

function runMiss(game: Game, { symbol, length, ways, realRows }: Run): Miss[] {
  const needs = shortestRun(game, symbol);
  const reelsShown = realRows.filter((rows) => rows.length > 0).length;
  if (reelsShown === 0 || needs === Infinity) return [];
  if (length === 0) return reelsShown >= needs ? [{ kind: 'no-start', symbol }] : [];
  if (length < needs)
    return ways > 0 && (length > 1 || reelsShown >= needs) ? [{ kind: 'short-run', symbol, length, needs }] : [];
  if (ways === 0) return [{ kind: 'wilds-only', symbol }];
  return game.mode === 'lines' ? [{ kind: 'off-lines', symbol, length }] : [];
}

function lineMisses(game: Game, { screen, activeLines = game.lines.length }: PlayedScreen): Miss[] {
  return surveyLines(game, screen).flatMap(({ line, symbol, length }): Miss[] => {
    const needs = shortestRun(game, symbol);
    if (line > activeLines) return length >= needs ? [{ kind: 'line-off', line, symbol, length }] : [];
    return length > 1 && length < needs && needs < Infinity
      ? [{ kind: 'short-line', line, symbol, length, needs }]
      : [];
  });
}

function scatterMisses(game: Game, screen: Screen): Miss[] {
  return game.symbols.flatMap(({ id, scatter }) => {
    const count = screen.flat().filter((cell) => cell === id).length;
    const needs = Math.min(leastPaying(scatter?.pays), leastPaying(scatter?.freeSpins));
    return count > 0 && count === needs - 1 ? { kind: 'few-scatters' as const, symbol: id, count, needs } : [];
  });
}

function expansionMiss(game: Game, runs: readonly Run[], { spin, special }: PlayedScreen): Miss[] {
  const run = runs.find(({ symbol }) => symbol === special);
  if (!run || !spin.isFree || !game.freeSpins.expands) return [];
  const [reels, needs] = [run.reelsHolding.length, shortestRun(game, run.symbol)];
  return reels > 0 && reels < needs && needs < Infinity
    ? [{ kind: 'no-expansion', symbol: run.symbol, reels, needs }]
    : [];
}

/** Why the near misses of a screen lost. */
export function findMisses(game: Game, played: PlayedScreen): Miss[] {
  const runs = surveyRuns({ ...game, rules: overrideRules(game.rules, played.rules) }, played.screen);
  const specific = [...expansionMiss(game, runs, played), ...lineMisses(game, played)];
  const explained = new Set([...played.spin.wins, ...specific].map(({ symbol }) => symbol));
  return [
    ...specific,
    ...runs.filter(({ symbol }) => !explained.has(symbol)).flatMap((run) => runMiss(game, run)),
    ...scatterMisses(game, played.screen),
  ];
}
