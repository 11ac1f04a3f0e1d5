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

export type Mode = 'ways' | 'lines';
export type Standing = 'published' | 'assumed' | 'unknown';

export const FACTOR_RULES = ['sum', 'product', 'highest'] as const;
export type FactorRule = (typeof FACTOR_RULES)[number];

export interface Rules {
  /** How two or more factors above 1 in one way or line combine. */
  wildFactors: FactorRule | 'unknown';
  /** Whether wilds alone may make a way or line of an ordinary symbol. */
  wildsAlone: boolean;
  /** Whether a reel with a wild joins the special symbol's expansion. */
  wildsExpand: boolean;
  /** Whether a line pays its best symbol only, or every symbol that makes a run on it. */
  lineWins: 'best' | 'all';
}

export interface SymbolFile extends Annotated {
  id: string;
  pays?: Record<string, AmountInput>;
  wild?: { factor?: AmountInput; reels?: number[]; except?: string[] };
  scatter?: { pays?: Record<string, AmountInput>; freeSpins?: Record<string, number> };
  specialWeight?: AmountInput;
}

/** A game as its file holds it: plain data, safe to store, clone and send to a worker. */
export interface GameFile extends Annotated {
  format: 1;
  name: string;
  mode: Mode;
  heights: number[];
  lines?: number[][];
  coinsPerBet?: AmountInput;
  symbols: SymbolFile[];
  rules?: Partial<Rules>;
  freeSpins?: { factor?: AmountInput; limit?: number; expansion?: { growsTo?: number } };
  cap?: AmountInput;
  buyCost?: AmountInput;
  strips?: { base: string[][]; free?: string[][] };
  standing?: Record<string, Standing>;
}

/** Symbol ids: a list of reels, each from top to bottom. */
export type Screen = string[][];

/** A round as its file holds it. */
export interface RoundFile extends Annotated {
  format?: 1;
  screens: Screen[];
  bet?: AmountInput;
  lineBet?: AmountInput;
  activeLines?: number;
  special?: string;
  start?: { freeSpinsLeft: number; stored?: number[]; pay?: AmountInput };
  bought?: boolean;
  rules?: Partial<Rules>;
}
