import { readFileSync } from 'node:fs';
import { PRACTICE } from '../../src/practice/messages/page.ts';
import { LANGUAGES, expect, open, test } from './support/site.ts';

for (const lang of LANGUAGES) {
  test(`the scripts of a page in ${lang} hold no other language’s messages`, async ({ page }) => {
    const scripts = [];
    page.on('request', (request) => request.url().endsWith('.js') && scripts.push(new URL(request.url()).pathname));
    await open(page, `/${lang}/practice/`);
    const code = scripts.map((path) => readFileSync(`dist/site${path}`, 'utf8')).join('');
    expect(LANGUAGES.filter((each) => code.includes(PRACTICE[each].flawless))).toEqual([lang]);
  });
}
