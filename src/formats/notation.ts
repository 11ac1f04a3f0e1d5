import type { Screen } from '../engine/files.ts';
import { type Result, attempt, refuse } from '../engine/problem.ts';

/** The id that a dot stands for, unless the caller names another. */
export const BLANK = 'blank';

const TOKEN = /"(?:[^"]|"")*"|["|]|[^\s"|]+/g;

/** Reads `fish fish . | wild . .`: reels between bars, each from top to bottom. Whether it fits a game is checked later. */
export function readNotation(text: string, blank = BLANK): Screen {
  const reels: Screen = [[]];
  for (const token of text.match(TOKEN) ?? []) {
    const cells = reels.at(-1)!;
    if (token === '|') reels.push([]);
    else if (token === '"') refuse({ code: 'unclosed-quote' }, ['screens', 0, reels.length - 1]);
    else if (token.startsWith('"')) cells.push(token.slice(1, -1).replaceAll('""', '"'));
    else cells.push(token === '.' ? blank : token);
  }
  return reels;
}

export function parseScreen(text: string, blank = BLANK): Result<Screen> {
  return attempt(() => readNotation(text, blank));
}

/** Ids that hold a space, a bar or a quote go in quotes. */
export function writeScreen(screen: Screen, blank = BLANK): string {
  const writeId = (id: string): string => (/[\s"|]/.test(id) ? `"${id.replaceAll('"', '""')}"` : id);
  return screen.map((cells) => cells.map((id) => (id === blank ? '.' : writeId(id))).join(' ')).join(' | ');
}
