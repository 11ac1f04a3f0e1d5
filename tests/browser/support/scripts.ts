import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect } from './site.ts';

/** Call before the page opens. The function that it returns uses the search, then gives the gzipped size of every script. */
export function weighScripts(page) {
  const scripts = new Set();
  page.context().on('response', (response) => {
    const { pathname } = new URL(response.url());
    if (pathname.endsWith('.js')) scripts.add(`dist/site${pathname}`);
  });
  return async () => {
    await page.locator('site-search [data-open-modal]').click();
    await page.locator('site-search input').fill('wild');
    await expect(page.locator('site-search li').first()).toBeVisible();
    await page.locator('site-search dialog').evaluate((dialog) => dialog.close());
    const inline = await page.locator('script:not([src])').allTextContents();
    const bodies = [inline.join(''), ...[...scripts].map((file) => readFileSync(file))];
    return bodies.reduce((total, body) => total + gzipSync(body).length, 0);
  };
}
