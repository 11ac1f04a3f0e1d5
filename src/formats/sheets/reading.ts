import { type Cell, type Table, isFilled } from './grid.ts';
import type { DecimalMark, Delimiter, Orientation } from './options.ts';
import { refuseSheet } from './problem.ts';

/** Rows or columns `from` to `to` of the file, from 1, and the first text in them: none, if they are empty. */
export interface Skipped {
  from: number;
  to: number;
  text: string;
}

/** What kind of file it was. */
export interface Opening {
  format: 'delimited' | 'markdown' | 'json' | 'yaml' | 'xlsx';
  /** Absent for pasted text and for a workbook. */
  encoding?: string;
  delimiter?: Delimiter;
  sheet?: string;
}

/** How a file was read, as plain data. */
export interface Reading extends Opening {
  /** Its title, or its path in JSON and YAML. */
  table?: string;
  /** What holds a reel or a run length. Absent for JSON and YAML. */
  orientation?: Orientation;
  /** The headings that gave the reels or the run lengths; none if the file has none. */
  headings: string[];
  skippedRows: Skipped[];
  skippedColumns: Skipped[];
  /** Texts that were taken for notes after the end of a reel. */
  skippedNotes?: string[];
  /** Texts that were taken for padding at the end of a reel. */
  padding?: string[];
  /** Absent when no rate has one. */
  decimal?: DecimalMark;
}

/** Something in the file that could be the wanted table. Only the chosen one is read, so others may be faulty. */
export interface Candidate<T> {
  title: string;
  orientation?: Orientation;
  headings: Cell[];
  read: () => T;
}

/** The only one, or the one that the user named. */
export function choose<T extends { title: string }>(among: 'sheet' | 'table', all: T[], given?: string): T {
  if (given === undefined && all.length === 1) return all[0]!;
  const titled = all.filter(({ title }) => title.toLowerCase() === given?.toLowerCase());
  const numbered = all.find((_, index) => String(index + 1) === given);
  // Sheets have names of their own, which may be numbers; tables may have none.
  const named = titled.length === 1 ? titled[0] : undefined;
  const chosen = among === 'sheet' ? (named ?? numbered) : (numbered ?? named);
  const choices = all.map(({ title }, index) =>
    among === 'sheet' ? { value: title } : { value: String(index + 1), text: title || undefined },
  );
  return chosen ?? refuseSheet({ code: 'which-one', among, given }, {}, { option: among, choices });
}

function skippedAlong(axis: 'row' | 'column', table: Table, used: Cell[]): Skipped[] {
  const kept = new Set(used.filter(isFilled).map((cell) => cell[axis]));
  const texts: string[] = [];
  const keptRows = new Set(used.map(({ row }) => row));
  for (const row of table.written) {
    // A long title must not make every column that it spills into look skipped.
    if (axis === 'column' && !keptRows.has(row[0]!.row)) continue;
    for (const cell of row) texts[cell[axis]!] ||= cell.text;
  }

  const runs: Skipped[] = [];
  texts.forEach((text, number) => {
    if (kept.has(number)) return;
    const last = runs.at(-1);
    if (last?.to === number - 1) Object.assign(last, { to: number, text: last.text || text });
    else runs.push({ from: number, to: number, text });
  });
  return runs;
}

/** Worked out from the cells that were used, so that the account cannot differ from what was done. */
export function skippedIn(table: Table, used: Cell[]): Pick<Reading, 'skippedRows' | 'skippedColumns'> {
  return { skippedRows: skippedAlong('row', table, used), skippedColumns: skippedAlong('column', table, used) };
}
