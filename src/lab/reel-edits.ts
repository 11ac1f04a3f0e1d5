import { dequal } from 'dequal/lite';
import type { GameFile, Mode, SymbolFile } from '../engine/files.ts';
import type { LabRule } from '../explain/lab-rule.ts';
import { LAB_RULEBOOK } from '../rulebook/lab.ts';
import { usualLines } from '../rules/lines/lab.ts';
import { nthWay, possibleWays } from '../rules/ways/listing.ts';
import { type Change, aimedAt, lossless, patched, pathsOf, upTo } from './document.ts';
import { fit } from './fit.ts';

/** A change to the game alone, after which the round is made to agree with it. */
export function editGame(edit: (game: GameFile) => Partial<GameFile>): Change {
  return ({ game, round }) => fit(patched(game, edit(game)), round);
}

/** For a game of `reels`, from rates that went up to `longest`: a longer run pays what the longest did. */
export function stretchedPays(pays: NonNullable<SymbolFile['pays']>, longest: number, reels: number): typeof pays {
  const kept = Object.entries(pays).filter(([length]) => Number(length) <= reels);
  const added = longest in pays ? upTo(reels, longest + 1).map((length) => [length, pays[longest]]) : [];
  return Object.fromEntries([...kept, ...added]);
}

function patchedByRules(
  game: GameFile,
  patchOf: (rule: LabRule, game: GameFile) => Partial<GameFile> | undefined,
): GameFile {
  return LAB_RULEBOOK.reduce((soFar, rule) => patched(soFar, patchOf(rule, soFar) ?? {}), game);
}

/** Each new reel copies the last: its height, its strip, and whatever the rules say of it. */
export function withReels(game: GameFile, reels: number): GameFile {
  const before = game.heights.length;
  if (reels === before) return game;
  const { strips } = game;
  const from = upTo(reels).map((reel) => Math.min(reel, before) - 1);
  const copied = <T>(list: readonly T[]): T[] => from.map((reel) => list[reel]!);
  const stretched = patched(game, {
    heights: copied(game.heights),
    symbols: game.symbols.map((symbol) =>
      patched(symbol, { pays: symbol.pays && stretchedPays(symbol.pays, before, reels) }),
    ),
    strips: strips && patched(strips, { base: copied(strips.base), free: strips.free && copied(strips.free) }),
  });
  return patchedByRules(stretched, (rule, soFar) => rule.copyReels?.(soFar, from));
}

export function setReels(reels: number): Change {
  return ({ game, round }) => fit(withReels(game, reels), round);
}

/** Each rule then mends its own fields. */
function reshape(patch: Partial<GameFile>): Change {
  return aimedAt(pathsOf('game', patch), ({ game, round }) =>
    fit(
      patchedByRules(patched(game, patch), (rule, soFar) => rule.fitGame?.(soFar)),
      round,
    ),
  );
}

export const setMode = (mode: Mode): Change => reshape({ mode });

/** One for each reel. */
export const setHeights = (heights: number[]): Change => reshape({ heights });

/** `reel` is from 1; without it, every reel. */
export function setHeight(height: number, reel?: number): Change {
  return aimedAt(['game.heights'], (document) =>
    setHeights(document.game.heights.map((old, index) => (reel === undefined || reel === index + 1 ? height : old)))(
      document,
    ),
  );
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
  const unused = [...usualLines(heights), ...others].find((line) => !lines.some((old) => dequal(old, line)));
  return { lines: [...lines, unused ?? others[0]!] };
});

/** The list with one item moved. */
export function moved<T>(list: readonly T[], from: number, to: number): T[] {
  return list.toSpliced(from, 1).toSpliced(to, 0, list[from]!);
}
