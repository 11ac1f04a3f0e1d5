// Writes the `published-rules` suite with one case put right, and prints its path.
// luckyslot's published RTP is that of its first line alone. Its wild fills the reel, so the three rows return
// different amounts, and `odds` uses all ten lines. Here the game keeps only the line that was measured.
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const read = (path) => JSON.parse(readFileSync(resolve('../shared/cases', path), 'utf8'));

const cases = read('published-rules.json').map(({ args: [command, { file }, ...flags], ...rest }) => {
  const game = read(file);
  const json = rest.id === 'luckyslot' ? { ...game, lines: game.lines.slice(0, 1) } : game;
  return { ...rest, args: [command, { json }, ...flags] };
});
const path = join(mkdtempSync(join(tmpdir(), 'reelmath-')), 'published-rules.json');
writeFileSync(path, JSON.stringify(cases));
console.log(path);
