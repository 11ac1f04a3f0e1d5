import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';

const source = (lang, file) => readFileSync(`content/docs/${lang}/${file}`, 'utf8');

test.each(['en', 'fr'])('the %s home page and sidebar call every page by its title', (lang) => {
  const links = [...source(lang, 'index.mdx').matchAll(/\['([\w-]+)\/', '(.+?)'\]/g)];
  const pages = readdirSync(`content/docs/${lang}`).filter((file) => file !== 'index.mdx');
  const titles = pages.map((file) => [file, /^title: (.+)$/m.exec(source(lang, file))[1]]);
  expect(Object.fromEntries(links.map(([, slug, name]) => [`${slug}.mdx`, name]))).toEqual(Object.fromEntries(titles));
  expect(pages.filter((file) => /^sidebar:/m.test(source(lang, file)))).toEqual([]);
});

// A line can break before a button, and no elision can know how a computed figure is spoken.
test('no French elision leans on a button or on a computed figure', () => {
  const elisions = readdirSync('content/docs/fr').flatMap((file) => source('fr', file).match(/’<(Try|Fig).*?>/g) ?? []);
  expect(elisions).toEqual([]);
});
