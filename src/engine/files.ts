import type * as Added from './added.ts';
import type { AmountInput } from './amount.ts';

/** Text, or language → text. */
export type Label = string | Record<string, string>;

/** Fields that never change a figure. */
export interface Annotated {
  $schema?: string;
  label?: Label;
  notes?: Label;
  [extension: `x-${string}`]: unknown;
}

export type Mode = keyof Added.Modes;
export type Rules = Added.Rules;
export type Standing = 'published' | 'assumed' | 'unknown';

export interface SymbolFile extends Annotated, Added.SymbolFile {
  id: string;
  pays?: Record<string, AmountInput>;
}

/** A game as its file holds it: plain data, safe to store, clone and send to a worker. */
export interface GameFile extends Annotated, Added.GameFile {
  format: 1;
  name: string;
  mode: Mode;
  heights: number[];
  symbols: SymbolFile[];
  rules?: Partial<Rules>;
  freeSpins?: { factor?: AmountInput; limit?: number } & Added.FreeSpinsFile;
  cap?: AmountInput;
  strips?: { base: string[][]; free?: string[][] };
  standing?: Record<string, Standing>;
}

/** Symbol ids: a list of reels, each from top to bottom. */
export type Screen = string[][];

/** A round as its file holds it. */
export interface RoundFile extends Annotated, Added.RoundFile {
  format?: 1;
  screens: Screen[];
  bet?: AmountInput;
  start?: { freeSpinsLeft: number; pay?: AmountInput } & Added.StartFile;
  rules?: Partial<Rules>;
}
