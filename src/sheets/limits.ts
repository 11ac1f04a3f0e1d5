import { LIMITS } from '../engine/limits.ts';
import type { Cause } from '../engine/problem.ts';

export const TOO_MANY_STOPS: Cause = { code: 'bad-count', counted: 'stops', min: 1, max: LIMITS.stops };

/** Room for the largest strips that a game may have, and little enough to refuse anything more at once. */
export const SHEET_LIMITS = {
  /** Cells in the rectangle that holds a sheet's content, or values in JSON and YAML. */
  cells: 300_000,
  /** YAML is parsed several times more slowly. */
  yamlValues: 120_000,
  yamlAliases: 10_000,
  /** More rows or items than any reel has, with its titles and notes: there is no need to read them. */
  listLength: LIMITS.stops + 100,
  tables: 100,
  /** A workbook is compressed, and spends about 50 bytes of XML on a cell. */
  unpackedBytes: 16 * 1024 * 1024,
  depth: 50,
} as const;

export const TOO_DEEP: Cause = { code: 'too-deep', most: SHEET_LIMITS.depth };
