import type { Rows, Strand } from '../../explain/marks.ts';
import { bilingual } from '../../i18n/language.ts';
import { type CountWorking, countWorking } from '../counts/working.ts';

const cellsOf = (rows: Rows): (readonly [reel: number, row: number])[] =>
  rows.flatMap((onReel, before) => onReel.map((row) => [before + 1, row] as const));

/** Its first cell, which tells it from the symbol's other clusters. */
const startOf = (rows: Rows): readonly [reel: number, row: number] => cellsOf(rows)[0]!;

/** From each cell to the one below it and the one to its right, where those are in the cluster too. */
function jointsOf(rows: Rows): Strand[] {
  return cellsOf(rows).flatMap(([reel, row]) =>
    (
      [
        [reel, row + 1],
        [reel + 1, row],
      ] as const
    )
      .filter((next) => rows[next[0] - 1]?.includes(next[1]))
      .map((next) => ({ ends: [[reel, row], next] as const })),
  );
}

export const clusterWorking: CountWorking = {
  ...countWorking,
  title: bilingual(
    ({ count, rows }, name) => `${name}: cluster of ${count}, from reel ${startOf(rows)[0]}, row ${startOf(rows)[1]}`,
    ({ count, rows }, name) =>
      `${name} : grappe de ${count}, dès le rouleau ${startOf(rows)[0]}, rangée ${startOf(rows)[1]}`,
  ),
  key: ({ rows }) => String(startOf(rows)),
  marks: ({ rows }) => ({ strands: jointsOf(rows) }),
};
