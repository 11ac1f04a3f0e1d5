import { globSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';

const files = globSync('{src,components}/**/*.ts').filter((file) =>
  /\b[Bb]ilingual[(<]/.test(readFileSync(file, 'utf8')),
);
const modules = await Promise.all(files.map(async (file) => [file, await import(resolve(file))]));
const tables = modules.flatMap(([file, exports]) =>
  Object.entries(exports)
    .filter(([, value]) => value?.en !== undefined || value?.fr !== undefined)
    .map(([name, table]) => [`${name} in ${file}`, table]),
);

/** The keys and kinds of a table, without its words. */
function outline(message) {
  if (typeof message !== 'object') return message === '' ? 'empty' : typeof message;
  return Object.fromEntries(Object.entries(message).map(([key, inner]) => [key, outline(inner)]));
}

test('the message tables are found', () => {
  expect(tables.map(([name]) => name)).toContainEqual(expect.stringMatching(/^WIDGETS in /));
});

test.each(tables)('%s has every message in both languages', (_, { en, fr }) => {
  expect(outline(fr)).toEqual(outline(en));
});
