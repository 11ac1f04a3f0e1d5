import type { Cell } from './screen-edits.ts';

/** A cell that a drag crossed, and how near it came to the reel's middle, in cell widths. */
export interface Crossing extends Cell {
  offCentre: number;
}

function aimedAt(crossings: readonly Crossing[]): Crossing {
  const ends = [crossings[0]!.row, crossings.at(-1)!.row];
  const overshoot = ({ row }: Cell): number => Math.max(0, row - Math.max(...ends), Math.min(...ends) - row);
  return crossings.toSorted((a, b) => overshoot(b) - overshoot(a) || a.offCentre - b.offCentre)[0]!;
}

/**
 * The one cell of each reel that a drag meant. A steep line clips other cells on its way, so it is the cell
 * where the drag began, turned or ended, and otherwise the one where it crossed the reel's middle.
 */
export function trace(crossings: readonly Crossing[]): Cell[] {
  const visits: Crossing[][] = [];
  for (const crossing of crossings) {
    if (visits.at(-1)?.[0]!.reel === crossing.reel) visits.at(-1)!.push(crossing);
    else visits.push([crossing]);
  }
  const meant = (visit: Crossing[], index: number): Cell =>
    index === visits.length - 1 ? visit.at(-1)! : index === 0 ? visit[0]! : aimedAt(visit);
  return visits.map(meant).map(({ reel, row }) => ({ reel, row }));
}

/** A payline, moved to pass through these cells. */
export function bend(line: readonly number[], cells: readonly Cell[]): number[] {
  return line.map((row, reel) => cells.findLast((cell) => cell.reel === reel + 1)?.row ?? row);
}
