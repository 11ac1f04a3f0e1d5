import type { Source } from '../calculators/calculator.ts';
import type { GameFile, RoundFile } from '../engine/files.ts';

/** One piece of work in the Lab. Its own game and round are B; `pinned` is A. It is never changed in place. */
export interface LabDocument extends Source {
  pinned?: Source;
}

/** Gives the fields to replace. It may refuse, as the engine does. */
export type Change = (document: LabDocument) => Partial<LabDocument>;

/** Every screen is scored again at each edit, so a round must stay of a size that a person could build. */
export const MOST_SCREENS = 1000;

/** A copy with some fields replaced, in their old order. A field set to undefined is removed, as from a file. */
export function patched<T extends object>(value: T, patch: Partial<T>): T {
  return Object.fromEntries(Object.entries({ ...value, ...patch }).filter(([, item]) => item !== undefined)) as T;
}

export function unlessEmpty<T extends object>(value: T): T | undefined {
  return Object.keys(value).length > 0 ? value : undefined;
}

export function patchGame(patch: Partial<GameFile>): Change {
  return ({ game }) => ({ game: patched(game, patch) });
}

export function patchRound(patch: Partial<RoundFile>): Change {
  return ({ round }) => ({ round: patched(round, patch) });
}

export const pin: Change = ({ game, round }) => ({ pinned: { game, round } });
export const unpin: Change = () => ({ pinned: undefined });
export const backToPinned: Change = ({ pinned }) => ({ ...pinned });
export const swapPinned: Change = ({ game, round, pinned }) => ({ ...pinned, pinned: { game, round } });

/** 1, 2… `last`. */
export function upTo(last: number, first = 1): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
