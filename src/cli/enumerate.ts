import type { GameFile } from '../engine/files.ts';
import { Enumerator, enumerateOdds } from '../odds/enumeration.ts';
import { toGame } from '../rulebook/scoring.ts';
import { censusTaker } from './jobs.ts';
import { progress } from './report.ts';
import { showProgress } from './terminal.ts';
import { withWorkers } from './threads.ts';

/** On all cores. Once aborted, the figures that were still being counted are unavailable. */
export function enumerate(file: GameFile, signal?: AbortSignal): ReturnType<typeof enumerateOdds> {
  const enumerator = new Enumerator(toGame(file));
  return withWorkers(censusTaker, file, (takers) =>
    enumerateOdds({
      solve: async (taken) => enumerator.solve(taken),
      takers,
      signal,
      onProgress: ({ pass, done }) => showProgress(() => `Playing every screen, pass ${pass}: ${progress(done)}`),
    }),
  );
}
