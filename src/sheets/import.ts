import { Refusal, type Result } from '../engine/problem.ts';
import { type SymbolCounts, toCounts } from './counts/copies.ts';
import { COUNTS, type Finder, PAYS, STRIPS, isLookalike } from './finders.ts';
import { type Cell, filled, isBlank, tally, toTable } from './grid.ts';
import { SHEET_LIMITS } from './limits.ts';
import { type Opened, type SheetSource, open } from './open/index.ts';
import type { SheetKind, SheetOptions } from './options.ts';
import { type SymbolPays, toSymbols } from './pays/symbols.ts';
import { type SheetProblem, refuseSheet } from './problem.ts';
import { cropped, parseRange } from './range.ts';
import { type Candidate, type Reading, choose } from './reading.ts';
import { skippedInRows, skippedValues } from './skipped.ts';
import { type Strips, toStrips } from './strips/reels.ts';
import { valuesIn } from './tree.ts';
import { isError, isTotal } from './words.ts';

/** The file as a grid, and what its cells were taken for. JSON and YAML have none. */
export interface SheetView {
  rows: Cell[][];
  headings: Cell[];
  data: Cell[];
}

/** A refused file has its view too, so that the user can point at the cells to read. */
export type Imported<T> = Result<T & { reading: Reading }, SheetProblem> & { view?: SheetView };

export type SheetData = Strips | { symbols: SymbolPays[] } | { counts: SymbolCounts[] };

function withinRange(opened: Opened, text?: string): Opened {
  if (text === undefined) return opened;
  if ('tree' in opened) return refuseSheet({ code: 'no-cells' });
  const rows = cropped(opened.rows, parseRange(text) ?? refuseSheet({ code: 'bad-range', text }));
  if (rows.every(isBlank)) refuseSheet({ code: 'empty-range', text });
  return { ...opened, rows, tables: [toTable(rows)] };
}

function candidatesIn<T>(opened: Opened, finder: Finder<T>, options: SheetOptions): Candidate<T>[] {
  if ('tree' in opened)
    return finder.inTree(opened.tree, options).map((found) => ({ ...found, orientation: undefined }));
  const search = (find: Finder<T>['headed']): Candidate<T>[] =>
    opened.tables.flatMap((table) =>
      find(table.grid, options).map((found) => ({ ...found, title: found.title || table.title })),
    );
  const headed = search(finder.headed);
  return headed.length > 0 ? headed : search(finder.bare);
}

/** The headings, and what stands level with them above or before the data, such as `Symbol` in the corner. */
function withCorner({ headings, orientation }: Candidate<unknown>, rows: Cell[][], data: Cell[]): Cell[] {
  const [along, across] = orientation === 'rows' ? (['column', 'row'] as const) : (['row', 'column'] as const);
  const lines = new Set(data.map((cell) => cell[across]));
  const level = rows.flat().filter((cell) => cell[along] === headings[0]?.[along] && lines.has(cell[across]));
  return [...headings, ...level];
}

async function importWith<T, R extends { reading?: Partial<Reading> }>(
  finder: Finder<T>,
  source: SheetSource,
  options: SheetOptions,
  finish: (content: T) => R,
): Promise<Imported<R>> {
  let sheet: string | undefined;
  let view: SheetView | undefined;
  let wayRound: SheetProblem['question'];
  try {
    const whole = await open(source, options);
    sheet = whole.opening.sheet;
    view = 'rows' in whole ? { rows: whole.rows, headings: [], data: [] } : undefined;
    const opened = withinRange(whole, options.range);
    const candidates = candidatesIn(opened, finder, options);
    if (candidates.length === 0) refuseSheet({ code: finder.ifNone });
    if (candidates.length > SHEET_LIMITS.tables) refuseSheet({ code: 'too-many-tables' });
    const likely = candidates.length > 1 ? candidates.filter(finder.isLikely) : candidates;
    // A range that was offered for one of several tables holds that table alone.
    const table = options.range !== undefined && candidates.length === 1 ? undefined : options.table;
    const chosen = choose('table', candidates, table, likely.length > 0 ? likely : candidates.slice(0, 1));
    if (!view && options.table === undefined) {
      wayRound = { option: 'table', choices: [{ value: String(candidates.indexOf(chosen) + 1) }] };
    }

    const content = finder.read(chosen, options);
    const data = filled(finder.cellsOf(content));
    const headings = [...('rows' in opened ? withCorner(chosen, opened.rows, data) : []), ...(chosen.keys ?? [])];
    const finished = finish(content);
    const used = [...headings, ...data];
    const oddIds = [...tally(data).keys()].filter((text) => (text.startsWith('#') && !isError(text)) || isTotal(text));
    const reading = {
      ...opened.opening,
      table: chosen.title || undefined,
      range: options.range,
      orientation: chosen.orientation,
      headings: chosen.headings.map(({ text }) => text),
      ...('rows' in opened ? skippedInRows(opened.rows, used) : skippedValues(valuesIn(opened.tree), used)),
      oddIds: view && oddIds.length > 0 ? oddIds : undefined,
      ...finished.reading,
    };
    return { ok: true, value: { ...finished, reading }, view: view && { ...view, headings, data } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const problem = error.problem as SheetProblem;
    const question = problem.question ?? (isLookalike(problem) ? wayRound : undefined);
    return { ok: false, problem: { ...problem, sheet, question }, view };
  }
}

// Each rejects only if a reader cannot be loaded; a faulty file gives a problem.

export function importStrips(source: SheetSource, options: SheetOptions = {}): Promise<Imported<Strips>> {
  return importWith(STRIPS, source, options, (reels) => {
    const { padding, ...strips } = toStrips(reels);
    return { ...strips, reading: { padding } };
  });
}

export function importPays(
  source: SheetSource,
  options: SheetOptions = {},
): Promise<Imported<{ symbols: SymbolPays[] }>> {
  return importWith(PAYS, source, options, (entries) => {
    const { symbols, decimal } = toSymbols(entries, options);
    return { symbols, reading: { decimal } };
  });
}

export function importCounts(
  source: SheetSource,
  options: SheetOptions = {},
): Promise<Imported<{ counts: SymbolCounts[] }>> {
  return importWith(COUNTS, source, options, (entries) => ({ counts: toCounts(entries), reading: {} }));
}

export const IMPORTERS: Record<
  SheetKind,
  (source: SheetSource, options: SheetOptions) => Promise<Imported<SheetData>>
> = {
  strips: importStrips,
  pays: importPays,
  counts: importCounts,
};
