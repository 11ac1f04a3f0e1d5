import type { Comparison, Side } from '../../../src/calculators/lesson/comparison.ts';
import type { GridMarks } from '../../widgets/Grid.tsx';

export function winningRows({ wins, game }: Side): number[][] {
  return game.heights.map((_, reel) => wins.flatMap(({ rows }) => rows[reel]!));
}

/** Every winning way, in bold. */
export function wayMarks({ ways, wayPaths }: Comparison): GridMarks {
  return { lit: winningRows(ways), paths: wayPaths.map(({ rows }) => ({ rows })) };
}

/** Every line in play faintly, and the winning ones in bold as far as their run goes. */
export function lineMarks({ lines, paylines }: Comparison): Required<Pick<GridMarks, 'lit' | 'paths'>> {
  const winners = lines.wins.filter((win) => win.kind === 'line');
  return {
    lit: winningRows(lines),
    paths: [
      ...paylines.map((rows) => ({ rows, faint: true })),
      ...winners.map(({ line, length }) => ({ rows: paylines[line - 1]!, length })),
    ],
  };
}
