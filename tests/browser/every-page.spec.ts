import { gzipSync } from 'node:zlib';
import { LANGUAGES, PAGES, axeViolations, expect, open, test } from './support/site.ts';

const kilobytesAllowed = (path) => (path === 'lab/' ? 180 : 100);

for (const lang of LANGUAGES) {
  for (const path of PAGES) {
    test(`/${lang}/${path} is accessible, fits 320 px and keeps to its script budget`, async ({ page }) => {
      const scripts = new Map();
      page
        .context()
        .on(
          'response',
          (response) =>
            response.url().match(/\.js(\?|$)/) && scripts.set(response.url().split('?')[0], response.body()),
        );
      await open(page, `/${lang}/${path}`);
      await expect(page.locator('main')).not.toContainText(/\b(NaN|Infinity|undefined)\b|\[object /);

      await page.locator('site-search [data-open-modal]').click();
      await page.locator('site-search input').fill('wild');
      await expect(page.locator('site-search li').first()).toBeVisible();
      await page.locator('site-search dialog').evaluate((dialog) => dialog.close());
      const inline = await page.locator('script:not([src])').allTextContents();
      const bodies = [inline.join(''), ...(await Promise.all(scripts.values()))];
      const bytes = bodies.reduce((total, body) => total + gzipSync(body).length, 0);
      test.info().annotations.push({ type: 'gzipped script bytes', description: String(bytes) });
      expect(bytes).toBeLessThanOrEqual(kilobytesAllowed(path) * 1000);

      await page.locator('main details').evaluateAll((drawers) => drawers.forEach((drawer) => (drawer.open = true)));
      expect(await axeViolations(page), 'light, wide').toEqual([]);

      await page.emulateMedia({ colorScheme: 'dark' });
      await page.setViewportSize({ width: 320, height: 640 });
      await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
      expect(await axeViolations(page), 'dark, narrow').toEqual([]);
    });
  }
}
