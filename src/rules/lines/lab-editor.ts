import { dequal } from 'dequal/lite';
import type { GameFile } from '../../engine/files.ts';
import { upTo } from '../../explain/patch.ts';
import { bilingual } from '../../i18n/language.ts';

export const LINE_EDITOR = bilingual(
  {
    hint: 'They become active in this order. Pick one, then press or drag across the cells to redraw it.',
    line: (number: number) => `Line ${number}`,
    add: 'Add a line',
    same: (number: number) => `This is the same as line ${number}, and both would pay.`,
  },
  {
    hint: 'Elles s’activent dans cet ordre. Choisissez-en une, puis appuyez ou glissez sur les cases pour la retracer.',
    line: (number) => `Ligne ${number}`,
    add: 'Ajouter une ligne',
    same: (number) => `C’est la même que la ligne ${number} : les deux paieraient.`,
  },
);

/** The middle, the top and the bottom, then the two Vs. */
export function usualLines(heights: readonly number[]): number[][] {
  const dip = (reel: number): number => 1 - Math.abs((2 * reel) / (heights.length - 1) - 1);
  const depths: ((reel: number) => number)[] = [() => 0.5, () => 0, () => 1, dip, (reel) => 1 - dip(reel)];
  const lines = depths.map((depth) => heights.map((height, reel) => 1 + Math.round(depth(reel) * (height - 1))));
  return lines.filter((line, index) => lines.findIndex((other) => dequal(other, line)) === index);
}

/** One more line, which the game does not have yet if there is such a one. */
export function withAnotherLine({ heights, lines = [] }: GameFile): Partial<GameFile> {
  const linesPerRow = heights.map((_, reel) => heights.slice(reel + 1).reduce((count, height) => count * height, 1));
  const inOrder = upTo(lines.length, 0).map((line) =>
    heights.map((height, reel) => 1 + (Math.floor(line / linesPerRow[reel]!) % height)),
  );
  const unused = [...usualLines(heights), ...inOrder].find((line) => !lines.some((old) => dequal(old, line)));
  return { lines: [...lines, unused ?? inOrder[0]!] };
}
