import type { Cell } from './grid.ts';

/** Rows and columns from 1, ends included. */
export interface Area {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

const MOST_AREAS = 20;
const CORNER = String.raw`([A-Z]{1,4})([1-9]\d{0,6})`;
const AREA = new RegExp(`^${CORNER}(?:(?::|-|\\.\\.)${CORNER})?$`);

export function columnName(column: number): string {
  return column < 1 ? '' : columnName(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));
}

const columnNumber = (letters: string): number =>
  [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0);

export function areaBetween(a: { row: number; column: number }, b = a): Area {
  return {
    top: Math.min(a.row, b.row),
    left: Math.min(a.column, b.column),
    bottom: Math.max(a.row, b.row),
    right: Math.max(a.column, b.column),
  };
}

/** `B3:F40`, `$b$3:$f$40` or `A1:A9,D1:F9`. Undefined for anything else. */
export function parseRange(text: string): Area[] | undefined {
  const parts = text.toUpperCase().replace(/[\s$]/g, '').split(/[,;]/);
  if (parts.length > MOST_AREAS || !parts.every((part) => AREA.test(part))) return undefined;
  return parts.map((part) => {
    const [, left, top, right = left, bottom = top] = AREA.exec(part)!;
    return areaBetween(
      { row: Number(top), column: columnNumber(left!) },
      { row: Number(bottom), column: columnNumber(right!) },
    );
  });
}

export const writeRange = (areas: Area[]): string =>
  areas.map(({ top, left, bottom, right }) => `${columnName(left)}${top}:${columnName(right)}${bottom}`).join(',');

export const holds = (areas: Area[], { row = 0, column = 0 }: Pick<Cell, 'row' | 'column'>): boolean =>
  areas.some(({ top, left, bottom, right }) => row >= top && row <= bottom && column >= left && column <= right);

/** The smallest area that holds these cells. Undefined in JSON and YAML, which have no columns. */
export function areaAround(cells: Cell[]): Area | undefined {
  const placed = cells.filter(({ text, column }) => text && column);
  const extreme = (pick: (a: number, b: number) => number, axis: 'row' | 'column'): number =>
    placed.reduce((most, cell) => pick(most, cell[axis]!), placed[0]![axis]!);
  if (placed.length === 0) return undefined;
  return {
    top: extreme(Math.min, 'row'),
    left: extreme(Math.min, 'column'),
    bottom: extreme(Math.max, 'row'),
    right: extreme(Math.max, 'column'),
  };
}

/** The cells of the areas, closed up: rows and columns that none of them touches are left out. */
export function cropped(rows: Cell[][], areas: Area[]): Cell[][] {
  const hasRow = (row: number): boolean => areas.some(({ top, bottom }) => row >= top && row <= bottom);
  const hasColumn = (column: number): boolean => areas.some(({ left, right }) => column >= left && column <= right);
  return rows
    .filter(([first]) => hasRow(first!.row!))
    .map((row) => {
      const cells = row.filter(({ column }) => hasColumn(column!));
      const blank = { text: '', row: row[0]!.row, column: Math.min(...areas.map(({ left }) => left)) };
      return cells.length > 0 ? cells.map((cell) => (holds(areas, cell) ? cell : { ...cell, text: '' })) : [blank];
    });
}
