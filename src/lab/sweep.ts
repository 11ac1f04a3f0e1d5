import { type Cell, fill } from '../calculators/screen-edits.ts';
import { readAmount } from '../engine/amount.ts';
import { LIMITS } from '../engine/limits.ts';
import { type Result, attempt, unwrap } from '../engine/problem.ts';
import { type Change, type LabDocument, patchRound, patched, upTo } from './document.ts';
import { fillerFor, idsOnReel, isBlank } from './fit.ts';
import { type Played, play } from './play.ts';
import { setHeight } from './reel-edits.ts';
import { setScreen, setStored } from './round-edits.ts';
import { patchWild } from './symbol-edits.ts';

export type SweepKind = 'count' | 'stored' | 'activeLines' | 'factor' | 'height';

/** The value to vary. `reel` is from 1; without it, every reel changes together. */
export interface Dial {
  kind: SweepKind;
  reel?: number;
  symbol?: string;
}

export interface SweepPoint {
  value: number;
  isPresent: boolean;
  /** Makes this value the present one. */
  change: Change;
  played: Result<Played>;
}

const LARGEST_FACTOR = 10;

/** A sweep follows every edit, so past these it takes values at even steps. */
const MOST_POINTS = 50;
const MOST_SPINS = 500;

/** The symbols that a kind of sweep can be about; undefined if it is about none. */
export function sweptSymbols({ game }: LabDocument, kind: SweepKind): string[] | undefined {
  if (kind !== 'count' && kind !== 'factor') return undefined;
  return game.symbols.filter((symbol) => (kind === 'factor' ? symbol.wild : !isBlank(symbol))).map(({ id }) => id);
}

export function sweepKinds(document: LabDocument): SweepKind[] {
  const { game, round } = document;
  const applies: Record<SweepKind, unknown> = {
    stored: round.start && game.freeSpins?.expansion?.growsTo,
    activeLines: game.mode === 'lines',
    count: sweptSymbols(document, 'count')!.length,
    factor: sweptSymbols(document, 'factor')!.length,
    height: true,
  };
  return (Object.keys(applies) as SweepKind[]).filter((kind) => applies[kind]);
}

/** Copies go on empty cells first, then over other symbols, and over wilds and scatters last. */
function setCount(index: number, id: string, reels: readonly number[], count: number): Change {
  return (document) => {
    const { game, round } = document;
    const worth = (shown: string): number => {
      const symbol = game.symbols.find((one) => one.id === shown)!;
      return shown === id ? 0 : isBlank(symbol) ? 1 : symbol.wild || symbol.scatter ? 3 : 2;
    };
    let screen = round.screens[index]!;
    for (const reel of reels.filter((one) => idsOnReel(game, one - 1).includes(id))) {
      const ids = screen[reel - 1]!;
      const cells: Cell[] = upTo(ids.length)
        .sort((a, b) => worth(ids[a - 1]!) - worth(ids[b - 1]!))
        .map((row) => ({ reel, row }));
      const surplus = cells.slice(count).filter(({ row }) => ids[row - 1] === id);
      screen = fill(fill(screen, cells.slice(0, count), id), surplus, fillerFor(game, reel - 1, id));
    }
    return setScreen(index, screen)(document);
  };
}

interface Range {
  values: number[];
  /** One for each reel concerned. */
  present: number[];
  set(value: number): Change;
}

function rangeOf({ game, round }: LabDocument, { kind, reel, symbol }: Dial, screen: number): Range {
  const reels = reel === undefined ? upTo(game.heights.length) : [reel];
  const heights = reels.map((one) => game.heights[one - 1]!);
  switch (kind) {
    case 'height': {
      // Past these, a line or the tallest column would have to change too.
      const lines = game.mode === 'lines' ? game.lines! : [];
      const lowest = Math.max(1, ...lines.flatMap((rows) => reels.map((one) => rows[one - 1]!)));
      const tallest = Math.min(LIMITS.height, game.freeSpins?.expansion?.growsTo ?? Infinity);
      return { values: upTo(tallest, lowest), present: heights, set: (height) => setHeight(height, reel) };
    }
    case 'stored':
      return {
        values: upTo(game.freeSpins!.expansion!.growsTo! - Math.min(...heights), 0),
        present: reels.map((one) => round.start!.stored?.[one - 1] ?? 0),
        set: (count) => setStored(count, reel),
      };
    case 'activeLines':
      return {
        values: upTo(game.lines!.length),
        present: [round.activeLines ?? game.lines!.length],
        set: (activeLines) => patchRound({ activeLines }),
      };
    case 'factor': {
      const index = game.symbols.findIndex(({ id }) => id === symbol);
      const present = readAmount(game.symbols[index]!.wild!.factor ?? 1).valueOf();
      return {
        values: [...new Set([...upTo(LARGEST_FACTOR), present])],
        present: [present],
        set: (factor) => patchWild(index, { factor }),
      };
    }
    case 'count':
      return {
        values: upTo(Math.max(...heights), 0),
        present: reels.map((one) => round.screens[screen]![one - 1]!.filter((id) => id === symbol).length),
        set: (count) => setCount(screen, symbol!, reels, count),
      };
  }
}

/**
 * Plays the round once for each value of the dial. A count is varied on the given screen, from 0. Once a value has
 * been used, `now` is the result, and the values still start from `document`.
 */
export function sweep(document: LabDocument, dial: Dial, screen = 0, now = document): SweepPoint[] {
  const { values, set } = rangeOf(document, dial, screen);
  const { present } = rangeOf(now, dial, screen);
  const step = Math.ceil(values.length / Math.min(MOST_POINTS, MOST_SPINS / document.round.screens.length));
  const isTaken = (value: number): boolean =>
    value % step === 0 || [values[0], values.at(-1), present[0]].includes(value);
  return values.filter(isTaken).map((value) => ({
    value,
    isPresent: present.every((one) => one === value),
    change: set(value),
    played: attempt(() => unwrap(play(patched(document, set(value)(document))))),
  }));
}
