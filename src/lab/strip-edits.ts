import type { GameFile } from '../engine/files.ts';
import type { StripSet } from '../odds/strips.ts';
import { type Change, aimedAt, lossless, patched } from './document.ts';
import { idsOnReel } from './fit.ts';

/** One stop of one strip, both from 0. */
export interface Place {
  reel: number;
  stop: number;
}

function editStrip(set: StripSet, reel: number, edit: (strip: string[]) => string[]): Change {
  return ({ game }) => {
    const strips = game.strips![set]!;
    return { game: { ...game, strips: { ...game.strips!, [set]: strips.with(reel, edit(strips[reel]!)) } } };
  };
}

export function replaceStop(set: StripSet, { reel, stop }: Place, id: string): Change {
  return aimedAt(
    [`game.strips.${set}.${reel}.${stop}`],
    editStrip(set, reel, (strip) => strip.with(stop, id)),
  );
}

/** The new stop takes the place, and those from there on move down. */
export function insertStop(set: StripSet, { reel, stop }: Place, id: string): Change {
  return lossless(editStrip(set, reel, (strip) => strip.toSpliced(stop, 0, id)));
}

export function deleteStop(set: StripSet, { reel, stop }: Place): Change {
  return editStrip(set, reel, (strip) => strip.toSpliced(stop, 1));
}

export function swapStops(set: StripSet, { reel, stop }: Place, other: number): Change {
  return lossless(editStrip(set, reel, (strip) => strip.with(stop, strip[other]!).with(other, strip[stop]!)));
}

/** Adds copies after the last stop, where the heat map tries them, or removes the last ones. */
export function setCopies(set: StripSet, reel: number, id: string, copies: number): Change {
  return editStrip(set, reel, (strip) => {
    let seen = 0;
    const kept = strip.filter((other) => other !== id || ++seen <= copies);
    return kept.concat(Array<string>(Math.max(0, copies - seen)).fill(id));
  });
}

export function countCopies(strip: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const id of strip) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

/** One copy of each symbol on every reel that may carry it. */
export const startStrips: Change = ({ game }) => ({
  game: { ...game, strips: { base: game.heights.map((_, reel) => idsOnReel(game, reel)) } },
});

export const removeStrips: Change = ({ game }) => ({ game: patched(game, { strips: undefined }) });

/** Free spins get a copy of the base strips to edit apart, or go back to sharing them. */
export function setOwnFreeStrips(areOwn: boolean): Change {
  return ({ game }) => {
    const { base, free = base } = game.strips!;
    return { game: { ...game, strips: areOwn ? { base, free } : { base } } };
  };
}

/** The same game with only its paid spin, whose RTP is exact even where columns grow. */
export function withoutFreeSpins(game: GameFile): GameFile {
  const symbols = game.symbols.map((symbol) =>
    symbol.scatter ? { ...symbol, scatter: patched(symbol.scatter, { freeSpins: undefined }) } : symbol,
  );
  return patched(game, { symbols, freeSpins: undefined, buyCost: undefined });
}
