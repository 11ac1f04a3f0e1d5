// Times the built command where it follows whole rounds or plays every screen, on all cores, with its peak memory.
// ENUMERATE names one more game file to enumerate.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { GameFile } from '../src/engine/files.ts';
import { builtInGame } from '../src/library/rounds.ts';
import type { KnownFigure } from '../src/solver/figure.ts';

const TELL_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const ROUNDS = 2_000_000;

function run(game: GameFile, command: string, ...flags: string[]): { seconds: number; 'peak MB': number; RTP: string } {
  const start = performance.now();
  const args = ['--import', TELL_MEMORY, 'dist/lib/cli/main.js', command, '-', '--json', ...flags];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    input: JSON.stringify(game),
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new Error(stderr);
  const seconds = Number(((performance.now() - start) / 1000).toPrecision(3));
  const { value, interval } = (JSON.parse(stdout) as { rtp: KnownFigure }).rtp;
  const margin = interval ? ` ± ${(50 * (interval[1] - interval[0])).toFixed(2)}` : '';
  return {
    seconds,
    'peak MB': Math.round(Number(stderr.trim().split('\n').at(-1)) / 1024),
    RTP: `${(100 * value).toFixed(2)}%${margin}`,
  };
}

const [diver, kelp, shoals] = [builtInGame('divers-logbook'), builtInGame('kelp-forest'), builtInGame('shoals')];

console.log('The round’s distribution. Goals: divers-logbook in 3 s; kelp-forest to ± 0.1 point in 10 s; 500 MB.');
console.table({
  'divers-logbook': run(diver, 'distribution'),
  'divers-logbook, cap 5,000': run({ ...diver, cap: 5000 }, 'distribution'),
  'divers-logbook, cap 50,000': run({ ...diver, cap: 50_000 }, 'distribution'),
  'kelp-forest': run(kelp, 'distribution'),
  'kelp-forest, cap 20,000': run({ ...kelp, cap: 20_000 }, 'distribution'),
  'kelp-forest, growth to 10': run({ ...kelp, freeSpins: { expansion: { growsTo: 10 } } }, 'distribution'),
});

const { ENUMERATE } = process.env;
console.log('Playing every screen. Goal: 73 million chains in 60 s and 300 MB.');
console.table({
  shoals: run(shoals, 'odds', '--enumerate'),
  'shoals, with cascades': run({ ...shoals, cascade: { limit: 5 } }, 'odds', '--enumerate'),
  ...(ENUMERATE && {
    [ENUMERATE]: run(JSON.parse(readFileSync(ENUMERATE, 'utf8')) as GameFile, 'odds', '--enumerate'),
  }),
});

console.log('The simulator, on one core.');
console.table(
  Object.fromEntries(
    ['tumbling-reef', 'shoals'].map((id) => {
      const row = run(builtInGame(id)!, 'simulate', '--workers', '1', '--rounds', String(ROUNDS));
      return [id, { ...row, 'rounds a second': Math.round(ROUNDS / row.seconds) }];
    }),
  ),
);
