import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { currentQuery, saveKey } from '../../src/figures/address-bar.ts';
import type { Exercise } from '../../src/practice/question.ts';
import { SET_KEY, type SetChoice, makeSet, readSetCode, writeSetCode } from '../../src/practice/set.ts';

export interface ChosenSet {
  choice: SetChoice;
  code: string;
  exercises: Exercise[];
  /** Why the link's set is not the one on show. */
  linkFault?: 'newer' | 'damaged';
  choose(change: Partial<SetChoice>): void;
  /** Chooses another seed too, and returns the new set's code. */
  renew(change?: Partial<SetChoice>): string;
}

/** Short enough to write on a board. */
const LARGEST_DRAWN_SEED = 9999;

/** The set that the address names; without one, the set that `resume` names, or else `first`. */
export function useSet(first: SetChoice, resume?: () => string | undefined): ChosenSet {
  const [{ choice, linkFault }, setState] = useState<Pick<ChosenSet, 'choice' | 'linkFault'>>({ choice: first });
  const code = writeSetCode(choice);

  useLayoutEffect(() => {
    const named = currentQuery().get(SET_KEY) ?? resume?.();
    const read = named === undefined ? first : readSetCode(named);
    setState(typeof read === 'string' ? { choice: first, linkFault: read } : { choice: read });
  }, []);

  function choose(change: Partial<SetChoice>): void {
    const chosen = { ...choice, ...change };
    setState({ choice: chosen });
    saveKey(SET_KEY, writeSetCode(chosen));
  }

  function renew(change?: Partial<SetChoice>): string {
    const step = Math.floor(Math.random() * (LARGEST_DRAWN_SEED - 1));
    const renewed = { ...choice, ...change, seed: ((choice.seed + step) % LARGEST_DRAWN_SEED) + 1 };
    choose(renewed);
    return writeSetCode(renewed);
  }

  return { choice, code, linkFault, exercises: useMemo(() => makeSet(choice), [code]), choose, renew };
}
