import { type Cause, Refusal } from '../engine/problem.ts';
import type { Question } from './options.ts';

/** Why a sheet was refused, beyond the causes that it shares with game files. Sentences are in `i18n/sheets`. */
export type SheetCause =
  | { code: 'empty-sheet' }
  | { code: 'other-format' }
  | { code: 'bad-workbook' }
  | { code: 'bad-yaml' }
  | { code: 'unpacks-too-large' }
  | { code: 'too-many-cells'; limit: number }
  | { code: 'too-many-tables' }
  | { code: 'which-one'; among: 'sheet' | 'table'; given?: string }
  | { code: 'bad-range'; text: string }
  | { code: 'empty-range'; text: string }
  | { code: 'no-cells' }
  | { code: 'data-or-note'; text: string }
  | { code: 'one-set-or-more' }
  | { code: 'broken-cell'; text: string }
  | { code: 'dot-in-id'; text: string }
  | { code: 'repeated-heading'; text: string }
  | { code: 'no-heading'; text: string }
  | { code: 'no-strips' }
  | { code: 'counts-not-strips' }
  | { code: 'lines-not-strips' }
  | { code: 'stops-unsorted' }
  | { code: 'weighted-stops' }
  | { code: 'bad-weight'; text: string }
  | { code: 'weightless-reel' }
  | { code: 'bad-reel'; text: string }
  | { code: 'missing-reel' }
  | { code: 'gap' }
  | { code: 'which-way' }
  | { code: 'stops-restart' }
  | { code: 'headings-or-symbols'; axis: 'row' | 'column'; text: string }
  | { code: 'no-paytable' }
  | { code: 'no-lengths' }
  | { code: 'bad-length'; text: string }
  | { code: 'no-symbol' }
  | { code: 'repeated-rate'; id: string; length: number }
  | { code: 'which-decimal'; text: string }
  | { code: 'rounded-rate'; text: string; fraction: string }
  | { code: 'no-counts' }
  | { code: 'bad-copies'; text: string }
  | { code: 'repeated-copies'; id: string };

/** Rows and columns are those of the file, from 1. In JSON and YAML, a row is a line. */
export interface Place {
  sheet?: string;
  row?: number;
  column?: number;
  reel?: number;
}

export type SheetProblem = (SheetCause | Cause) & Place & { question?: Question };

export function refuseSheet(cause: SheetCause | Cause, { row, column, reel }: Place = {}, question?: Question): never {
  throw new Refusal<SheetProblem>({ row, column, reel, ...cause, question });
}
