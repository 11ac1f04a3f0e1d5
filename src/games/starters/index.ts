import type { GameFile } from '../../engine/files.ts';
import diversLogbook from './divers-logbook.json' with { type: 'json' };
import kelpForest from './kelp-forest.json' with { type: 'json' };
import shoals from './shoals.json' with { type: 'json' };
import tidePool from './tide-pool.json' with { type: 'json' };
import tumblingReef from './tumbling-reef.json' with { type: 'json' };

/** Invented games with strips, each returning about 96%, by built-in id. */
export const STARTER_GAMES: ReadonlyMap<string, GameFile> = new Map([
  ['tide-pool', tidePool as GameFile],
  ['divers-logbook', diversLogbook as GameFile],
  ['kelp-forest', kelpForest as GameFile],
  ['tumbling-reef', tumblingReef as GameFile],
  ['shoals', shoals as GameFile],
]);
