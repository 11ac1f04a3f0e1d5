import { readNonNegative, readPositive, writeAmount } from '../engine/amount.ts';
import type { Screen } from '../engine/files.ts';
import { LIMITS } from '../engine/limits.ts';
import { type Path, attempt, refuse } from '../engine/problem.ts';
import { readNotation, writeScreen } from '../formats/notation.ts';

export interface Range {
  min: number;
  max: number;
}

/** How one value of a calculator is written in a link. `read` refuses what it cannot take. */
export interface Field<T> {
  read(text: string): T;
  write(value: T): string;
  /** Of a whole number, or of each one in a row. */
  range?: Range;
}

export type Fields<State> = { [Key in keyof State]: Field<State[Key]> };

/** Field name → text, for the values that differ from a calculator's start. */
export type Edits = Record<string, string>;

export function whole(min: number, max: number): Field<number> {
  const isValid = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  return {
    read: (text) => (isValid(text) ? Number(text) : refuse({ code: 'not-whole', min, max })),
    write: String,
    range: { min, max },
  };
}

export function oneOf<const T extends string>(choices: readonly T[]): Field<T> {
  return {
    read: (text) => choices.find((one) => one === text) ?? refuse({ code: 'not-a-choice', choices }),
    write: String,
  };
}

export function listOf<T>(item: Field<T>, most: number, separator = ','): Field<T[]> {
  return {
    read(text) {
      const items = text === '' ? [] : text.split(separator);
      return items.length <= most ? items.map((one) => item.read(one)) : refuse({ code: 'too-many-items', most });
    },
    write: (items) => items.map((one) => item.write(one)).join(separator),
  };
}

export const flag: Field<boolean> = {
  read: (text) => oneOf(['0', '1']).read(text) === '1',
  write: (on) => (on ? '1' : '0'),
};
export const positiveAmount: Field<string> = { read: (text) => writeAmount(readPositive(text)), write: String };
export const amount: Field<string> = { read: (text) => writeAmount(readNonNegative(text)), write: String };

export const screen: Field<Screen> = {
  read(text) {
    const reels = readNotation(text);
    if (reels.length < LIMITS.minReels || reels.length > LIMITS.reels) {
      refuse({ code: 'bad-count', counted: 'reels', min: LIMITS.minReels, max: LIMITS.reels });
    }
    if (reels.some(({ length }) => length < 1 || length > LIMITS.height)) {
      refuse({ code: 'bad-count', counted: 'cells', min: 1, max: LIMITS.height });
    }
    return reels;
  },
  write: (reels) => writeScreen(reels),
};

export function toEdits<State>(fields: Fields<State>, start: State, state: State): Edits {
  const edits: Edits = {};
  for (const key in fields) {
    const text = fields[key].write(state[key]);
    if (text !== fields[key].write(start[key])) edits[key] = text;
  }
  return edits;
}

export function applyEdits<State>(fields: Fields<State>, start: State, edits: Edits): State {
  const state = { ...start };
  for (const [name, text] of Object.entries(edits)) {
    const path: Path = [name];
    if (!Object.hasOwn(fields, name)) refuse({ code: 'unknown-field', field: name });
    const key = name as keyof State;
    const value = attempt(() => fields[key].read(text));
    state[key] = value.ok ? value.value : refuse(value.problem, path);
  }
  return state;
}

/** A list of exactly this length. */
export function rowOf<T>(item: Field<T>, length: number): Field<T[]> {
  const list = listOf(item, length);
  return {
    read(text) {
      const items = list.read(text);
      return items.length === length ? items : refuse({ code: 'wrong-length', found: items.length, length });
    },
    write: list.write,
    range: item.range,
  };
}
