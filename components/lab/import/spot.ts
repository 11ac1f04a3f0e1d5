export interface Spot {
  row: number;
  column: number;
}

/** The cell that a key moves to in a sheet whose last cell is `end`; undefined for any other key. */
export function spotAfter(key: string, isFar: boolean, { row, column }: Spot, end: Spot): Spot | undefined {
  const step = isFar ? Infinity : 1;
  const moves: Record<string, [number, number]> = {
    ArrowUp: [-step, 0],
    ArrowDown: [step, 0],
    ArrowLeft: [0, -step],
    ArrowRight: [0, step],
    PageUp: [-10, 0],
    PageDown: [10, 0],
    Home: [isFar ? -Infinity : 0, -Infinity],
    End: [isFar ? Infinity : 0, Infinity],
  };
  const move = moves[key];
  const within = (value: number, last: number): number => Math.min(Math.max(value, 1), last);
  return move && { row: within(row + move[0], end.row), column: within(column + move[1], end.column) };
}
