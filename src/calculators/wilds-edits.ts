import type { Screen } from '../engine/files.ts';
import { type Cell, fill, isSameCell, recount, symbolAt, withReelCount } from './screen-edits.ts';
import { WILD, type WildsState, type WildsView } from './wilds.ts';
import { BLANK } from '../formats/notation.ts';

type Patch = Partial<WildsState>;

function without(wilds: readonly Cell[], cells: readonly Cell[]): Cell[] {
  return wilds.filter((wild) => !cells.some((cell) => isSameCell(cell, wild)));
}

function overwrite({ screen, wilds }: WildsState, cells: readonly Cell[], id: string): Patch {
  return { screen: fill(screen, cells, id), wilds: without(wilds, cells) };
}

/** A wild goes on top of its cell, and lifting it shows what was there. */
export function paintOver(state: WildsState, shown: Screen, stroke: readonly Cell[], brush: string): Patch {
  const rubsOut = stroke.length === 1 && symbolAt(shown, stroke[0]!) === brush;
  if (brush !== WILD) return overwrite(state, stroke, rubsOut ? BLANK : brush);
  return { wilds: [...without(state.wilds, stroke), ...(rubsOut ? [] : stroke)] };
}

export function setCount(state: WildsState, { after }: WildsView, reel: number, count: number): Patch {
  return overwrite(state, ...recount(after.screen, reel, after.run.rows[reel - 1]!, count, state.symbol));
}

export function setReelCount({ screen, wilds }: WildsState, reels: number): Patch {
  return { screen: withReelCount(screen, reels), wilds: wilds.filter(({ reel }) => reel <= reels) };
}

/** Closing a reel lifts the wilds that were on it. */
export function setClosedReels({ wilds }: WildsState, closedReels: number[]): Patch {
  return { closedReels, wilds: wilds.filter(({ reel }) => !closedReels.includes(reel)) };
}
