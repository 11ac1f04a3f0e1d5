import { Refusal, type Result } from '../../engine/problem.ts';
import type { Cell, Grid, Table } from './grid.ts';
import { SHEET_LIMITS } from './limits.ts';
import { type Opened, type SheetSource, open } from './open/index.ts';
import type { SheetOptions } from './options.ts';
import { headedPays } from './pays/headed.ts';
import { headlessPays } from './pays/headless.ts';
import { type Entry, type SymbolPays, toSymbols } from './pays/symbols.ts';
import { paysInTree } from './pays/tree.ts';
import { type SheetProblem, refuseSheet } from './problem.ts';
import { type Candidate, type Opening, type Reading, choose, skippedIn } from './reading.ts';
import { headedStrips } from './strips/labelled.ts';
import { toStrips } from './strips/reels.ts';
import { notesAfter } from './strips/remarks.ts';
import { stripsInTree } from './strips/tree.ts';
import { unlabelledStrips } from './strips/unlabelled.ts';
import type { Tree } from './tree.ts';

export interface ImportedStrips {
  /** One list of ids per reel. */
  strips: string[][];
  reading: Reading;
}

export interface ImportedPays {
  symbols: SymbolPays[];
  reading: Reading;
}

/** How to find one kind of table in each kind of file. */
interface Finder<T> {
  inTree: (tree: Tree, options: SheetOptions) => Candidate<T>[];
  headed: (grid: Grid, options: SheetOptions) => Candidate<T>[];
  /** Tried only when nothing in the file has headings. */
  bare: (grid: Grid, options: SheetOptions) => Candidate<T>[];
  ifNone: 'no-strips' | 'no-paytable';
  cellsOf: (content: T) => Cell[];
}

const STRIPS: Finder<Cell[][]> = {
  inTree: stripsInTree,
  headed: headedStrips,
  bare: unlabelledStrips,
  ifNone: 'no-strips',
  cellsOf: (reels) => reels.flat(),
};

const PAYS: Finder<Entry[]> = {
  inTree: paysInTree,
  headed: headedPays,
  bare: headlessPays,
  ifNone: 'no-paytable',
  cellsOf: (entries) => entries.flatMap(({ symbol, rate }) => [symbol, rate]),
};

function candidatesIn<T>(
  opened: Opened,
  finder: Finder<T>,
  options: SheetOptions,
): (Candidate<T> & { table?: Table })[] {
  if ('tree' in opened)
    return finder.inTree(opened.tree, options).map((found) => ({ ...found, orientation: undefined }));
  const search = (find: Finder<T>['headed']): Candidate<T>[] =>
    opened.tables.flatMap((table) =>
      find(table.grid, options).map((found) => ({ ...found, title: found.title || table.title, table })),
    );
  const headed = search(finder.headed);
  return headed.length > 0 ? headed : search(finder.bare);
}

async function importWith<T, R extends { reading: Partial<Reading> }>(
  finder: Finder<T>,
  source: SheetSource,
  options: SheetOptions,
  finish: (content: T, opening: Opening) => R,
): Promise<Result<R & { reading: Reading }, SheetProblem>> {
  let sheet: string | undefined;
  try {
    const opened = await open(source, options);
    sheet = opened.opening.sheet;
    const candidates = candidatesIn(opened, finder, options);
    if (candidates.length === 0) refuseSheet({ code: finder.ifNone });
    if (candidates.length > SHEET_LIMITS.tables) refuseSheet({ code: 'too-many-tables' });
    const { title, orientation, headings, read, table } = choose('table', candidates, options.table);
    const content = read();
    const finished = finish(content, opened.opening);
    const skipped = table
      ? skippedIn(table, [...headings, ...finder.cellsOf(content)])
      : { skippedRows: [], skippedColumns: [] };
    const reading = {
      ...opened.opening,
      table: title || undefined,
      orientation,
      headings: headings.map(({ text }) => text),
      ...skipped,
      ...finished.reading,
    };
    return { ok: true, value: { ...finished, reading } };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, problem: { ...(error.problem as SheetProblem), sheet } };
    throw error;
  }
}

/** Reads reel strips. It rejects only if a reader cannot be loaded; a faulty file gives a problem. */
export function importStrips(
  source: SheetSource,
  options: SheetOptions = {},
): Promise<Result<ImportedStrips, SheetProblem>> {
  return importWith(STRIPS, source, options, (reels, { format }) => {
    // A list in JSON or YAML has no margin to write in.
    const notes = ['json', 'yaml'].includes(format) ? [] : notesAfter(reels);
    const { strips, padding } = toStrips(reels.map((cells) => cells.filter((cell) => !notes.includes(cell))));
    const skippedNotes = notes.length > 0 ? notes.map(({ text }) => text) : undefined;
    return { strips, reading: { padding, skippedNotes } };
  });
}

/** Reads a paytable, in the manner of `importStrips`. */
export function importPays(
  source: SheetSource,
  options: SheetOptions = {},
): Promise<Result<ImportedPays, SheetProblem>> {
  return importWith(PAYS, source, options, (entries) => {
    const { symbols, decimal } = toSymbols(entries, options.decimal);
    return { symbols, reading: { decimal } };
  });
}
