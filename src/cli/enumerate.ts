import type { GameFile } from '../engine/files.ts';
import { Enumerator, enumerateOdds } from '../odds/enumeration.ts';
import { toGame } from '../rulebook/scoring.ts';
import { ProgressLine, interruption } from './progress.ts';
import { usualWorkers, withWorkers } from './threads.ts';

/** On all cores. After Ctrl+C, the figures that were still being counted are unavailable. */
export async function enumerate(file: GameFile): ReturnType<typeof enumerateOdds> {
  const [enumerator, line] = [new Enumerator(toGame(file)), new ProgressLine()];
  const result = await withWorkers('enumerate', file, usualWorkers(), (takers) =>
    enumerateOdds({
      solve: async (taken) => enumerator.solve(taken),
      takers,
      signal: interruption(),
      onProgress: ({ pass, done }) => line.show(() => `Playing every screen, pass ${pass}: ${Math.floor(100 * done)}%`),
    }),
  );
  line.clear();
  return result;
}
