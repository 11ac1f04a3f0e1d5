import { expect, test } from 'vitest';

const modules = import.meta.glob('../../../src/i18n/**/*.ts', { eager: true });
const tables = Object.entries(modules).flatMap(([file, exports]) =>
  Object.entries(exports)
    .filter(([, value]) => value?.en !== undefined || value?.fr !== undefined)
    .map(([name, table]) => [`${name} in ${file.split('i18n/')[1]}`, table]),
);

/** The keys and kinds of a table, without its words. */
function outline(message) {
  if (typeof message !== 'object') return message === '' ? 'empty' : typeof message;
  return Object.fromEntries(Object.entries(message).map(([key, inner]) => [key, outline(inner)]));
}

test('the message tables are found', () => {
  expect(tables.map(([name]) => name)).toContain('WIDGETS in widgets.ts');
});

test.each(tables)('%s has every message in both languages', (_, { en, fr }) => {
  expect(outline(fr)).toEqual(outline(en));
});
