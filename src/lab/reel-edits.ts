import type { GameFile, Mode, SymbolFile } from '../engine/files.ts';
import { nthWay, possibleWays } from '../rules/ways/listing.ts';
import { type Change, aimedAt, lossless, patched, upTo } from './document.ts';
import { fit } from './fit.ts';
import { isSame } from './same.ts';

/** A change to the game alone, after which the round is made to agree with it. */
export function editGame(edit: (game: GameFile) => Partial<GameFile>): Change {
  return ({ game, round }) => fit(patched(game, edit(game)), round);
}

/** Cut short, or continued with copies of the last item. */
function stretched<T>(list: readonly T[], length: number): T[] {
  return Array.from({ length }, (_, index) => list[index] ?? list.at(-1)!);
}

/** For a game of `reels`, from rates that went up to `longest`: a longer run pays what the longest did. */
export function stretchedPays(pays: NonNullable<SymbolFile['pays']>, longest: number, reels: number): typeof pays {
  const kept = Object.entries(pays).filter(([length]) => Number(length) <= reels);
  const added = longest in pays ? upTo(reels, longest + 1).map((length) => [length, pays[longest]]) : [];
  return Object.fromEntries([...kept, ...added]);
}

/** Each new reel copies the last: its height, its strip, its place on every line, and the wilds that may land on it. */
export function withReels(game: GameFile, reels: number): GameFile {
  const before = game.heights.length;
  const { lines, strips } = game;
  const fitSymbol = (symbol: SymbolFile): SymbolFile => {
    const { pays, wild } = symbol;
    const allowed = wild?.reels && upTo(reels).filter((reel) => wild.reels!.includes(Math.min(reel, before)));
    return patched(symbol, {
      pays: pays && stretchedPays(pays, before, reels),
      wild: wild && patched(wild, { reels: allowed }),
    });
  };
  return reels === before
    ? game
    : patched(game, {
        heights: stretched(game.heights, reels),
        lines: lines?.map((rows) => stretched(rows, reels)),
        symbols: game.symbols.map(fitSymbol),
        strips:
          strips &&
          patched(strips, { base: stretched(strips.base, reels), free: strips.free && stretched(strips.free, reels) }),
      });
}

export function setReels(reels: number): Change {
  return editGame((game) => withReels(game, reels));
}

function withGrowsTo({ freeSpins }: GameFile, growsTo: (old: number) => number | undefined): GameFile['freeSpins'] {
  const old = freeSpins?.expansion?.growsTo;
  return old === undefined
    ? freeSpins
    : { ...freeSpins, expansion: patched({ growsTo: old }, { growsTo: growsTo(old) }) };
}

/** One for each reel. A line that ran through a lost row moves up to the lowest one left. */
export function setHeights(heights: number[]): Change {
  const change = editGame((game) => ({
    heights,
    lines: game.lines?.map((rows) => rows.map((row, index) => Math.min(row, heights[index]!))),
    freeSpins: withGrowsTo(game, (old) => Math.max(old, ...heights)),
  }));
  return aimedAt(['game.heights'], change);
}

/** `reel` is from 1; without it, every reel. */
export function setHeight(height: number, reel?: number): Change {
  return aimedAt(['game.heights'], (document) =>
    setHeights(document.game.heights.map((old, index) => (reel === undefined || reel === index + 1 ? height : old)))(
      document,
    ),
  );
}

/** The middle, the top and the bottom, then the two Vs. */
function usualLines(heights: readonly number[]): number[][] {
  const dip = (reel: number): number => 1 - Math.abs((2 * reel) / (heights.length - 1) - 1);
  const depths: ((reel: number) => number)[] = [() => 0.5, () => 0, () => 1, dip, (reel) => 1 - dip(reel)];
  const lines = depths.map((depth) => heights.map((height, reel) => 1 + Math.round(depth(reel) * (height - 1))));
  return lines.filter((line, index) => lines.findIndex((other) => isSame(other, line)) === index);
}

/** A ways game keeps its lines for later; a lines game can have neither coins nor growing columns. */
export function setMode(mode: Mode): Change {
  const change = editGame((game) =>
    mode === 'ways'
      ? { mode }
      : {
          mode,
          lines: game.lines?.length ? game.lines : usualLines(game.heights),
          coinsPerBet: undefined,
          freeSpins: withGrowsTo(game, () => undefined),
        },
  );
  return aimedAt(['game.mode'], change);
}

function editLines(edit: (lines: number[][]) => number[][]): Change {
  return editGame(({ lines = [] }) => ({ lines: edit(lines) }));
}

/** Lines are counted from 0. */
export function setLine(index: number, rows: number[]): Change {
  return aimedAt(
    [`game.lines.${index}`],
    editLines((lines) => lines.with(index, rows)),
  );
}

export function moveLine(from: number, to: number): Change {
  return lossless(editLines((lines) => moved(lines, from, to)));
}

export function removeLine(index: number): Change {
  return editLines((lines) => lines.toSpliced(index, 1));
}

/** Adds a line that the game does not have yet, if there is one. */
export const addLine: Change = editGame(({ heights, lines = [] }) => {
  const rows = heights.map((height) => upTo(height));
  const others = upTo(Math.min(lines.length + 1, possibleWays(heights))).map((way) => nthWay(rows, way - 1));
  const unused = [...usualLines(heights), ...others].find((line) => !lines.some((old) => isSame(old, line)));
  return { lines: [...lines, unused ?? others[0]!] };
});

/** The list with one item moved. */
export function moved<T>(list: readonly T[], from: number, to: number): T[] {
  return list.toSpliced(from, 1).toSpliced(to, 0, list[from]!);
}
