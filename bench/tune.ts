// Times the tuner: each game is brought 2 and 4 points lower with its hit rate and trigger rate held. Each target runs in
// its own process, so that its peak memory is its own. Game files named after the script take the place of the usual ones.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { computeRates } from '../src/design/rates.ts';
import type { GameFile } from '../src/engine/files.ts';
import { unwrap } from '../src/engine/problem.ts';
import { LAGOON } from '../src/explainers/designing/lagoon.ts';
import { parseGame } from '../src/formats/game.ts';
import { buildStrips, tune } from '../src/library/tune.ts';

const GOAL = { seconds: 5, megabytes: 300 };
const DROPS = [0.02, 0.04];

const load = (path: string): GameFile => unwrap(parseGame(readFileSync(path, 'utf8')));

const GAMES: Record<string, () => GameFile> = {
  ways: () => load('bench/games/ways.json'),
  lines: () => load('bench/games/lines.json'),
  'Tide Pool': () => load('src/games/starters/tide-pool.json'),
  'The Diver’s Logbook': () => load('src/games/starters/divers-logbook.json'),
  'Lagoon, as built': () => unwrap(buildStrips(LAGOON)),
};

interface Row {
  reached: boolean;
  edits: number;
  seconds: number;
  'peak MB': number;
}

async function measure(game: GameFile, drop: number): Promise<Row> {
  const { rtp, hitRate, triggerRate } = computeRates(game);
  const start = performance.now();
  const targets = {
    rtp: Number((rtp.value! - drop).toFixed(4)),
    hitRate: hitRate.value ?? undefined,
    triggerRate: triggerRate.value || undefined,
  };
  const { reached, edits } = unwrap(await tune(game, { ...targets, seed: 1 }));
  return {
    reached,
    edits: edits.length,
    seconds: Number(((performance.now() - start) / 1000).toFixed(2)),
    'peak MB': Math.round(process.resourceUsage().maxRSS / 1024),
  };
}

const [, script, first, name, drop] = process.argv;
if (first === '--one') console.log(JSON.stringify(await measure(GAMES[name!]?.() ?? load(name!), Number(drop))));
else {
  const rows = (first ? process.argv.slice(2) : Object.keys(GAMES)).flatMap((game) =>
    DROPS.map((points) => {
      const printed = execFileSync(process.execPath, [script!, '--one', game, String(points)], { encoding: 'utf8' });
      return { game, 'points lower': 100 * points, ...(JSON.parse(printed) as Row) };
    }),
  );
  console.log(`Tuning. Goal: each target reached within ${GOAL.seconds} s and ${GOAL.megabytes} MB.`);
  console.table(rows);
  const meetsGoal = (row: Row): boolean =>
    row.reached && row.seconds <= GOAL.seconds && row['peak MB'] <= GOAL.megabytes;
  if (!rows.every(meetsGoal)) process.exitCode = 1;
}
