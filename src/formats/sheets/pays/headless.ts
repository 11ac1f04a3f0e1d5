import { LIMITS } from '../../../engine/limits.ts';
import { type Cell, type Grid, filled, isBlank, transposed } from '../grid.ts';
import { type SheetOptions, question } from '../options.ts';
import { refuseSheet } from '../problem.ts';
import type { Candidate } from '../reading.ts';
import { isRate } from './rates.ts';
import { symbolRows } from './rows.ts';
import type { Entry } from './symbols.ts';

const USUAL_REELS = 5;

/** Runs of `count` lengths, the likeliest first. */
function likelyLengths(count: number): string[] {
  const starts = new Set(
    [USUAL_REELS - count + 1, 3, 2, 1].filter((start) => start >= 0 && start + count <= LIMITS.reels + 1),
  );
  const runs = [...starts].map((start) => Array.from({ length: count }, (_, index) => start + index));
  return [...new Set([...runs, ...runs.map((run) => run.toReversed())].map(String))];
}

function readLengths(count: number, given = ''): number[] {
  const lengths = given.split(',').map((length) => (/^ *\d+ *$/.test(length) ? Number(length) : NaN));
  const fits = lengths.length === count && new Set(lengths).size === count && !lengths.includes(NaN);
  return fits ? lengths : refuseSheet({ code: 'no-lengths' }, {}, question('lengths', ...likelyLengths(count)));
}

/** Rows of a symbol and its rates. Nothing in them says what length each rate is for, so the user must. */
export function headlessPays(grid: Grid, options: SheetOptions): Candidate<Entry[]>[] {
  const orientation = options.orientation ?? 'columns';
  const lines = orientation === 'rows' ? transposed(grid) : grid;
  const isData = (row: Cell[]): boolean => filled(row).length > 1 && filled(row).slice(1).every(isRate);
  const first = lines.findIndex(isData);
  const body = transposed(transposed(lines.slice(first)).filter((column) => !isBlank(column)));
  const count = (body[0]?.length ?? 0) - 1;
  if (
    first < 0 ||
    count > LIMITS.reels + 1 ||
    body.filter(isData).length < body.filter((row) => filled(row).length > 1).length / 2
  )
    return [];

  const read = (): Entry[] => {
    const lengths = readLengths(count, options.lengths);
    const rows = symbolRows(
      body,
      0,
      lengths.map((_, index) => index + 1),
    );
    return rows.flatMap((row) => lengths.map((length, index) => ({ symbol: row[0]!, length, rate: row[index + 1]! })));
  };
  return [{ title: '', orientation, headings: [], read }];
}
