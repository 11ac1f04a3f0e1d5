import { openLab } from './support/lab.ts';
import { weighScripts } from './support/scripts.ts';
import { LANGUAGES, PAGES, axeViolations, expect, open, test } from './support/site.ts';

const kilobytesAllowed = (path) => (path === 'lab/' ? 180 : 100);

for (const lang of LANGUAGES) {
  for (const path of PAGES) {
    test(`/${lang}/${path} is accessible, fits 320 px and keeps to its script budget`, async ({ page }) => {
      const scriptBytes = weighScripts(page);
      await open(page, `/${lang}/${path}`);
      await expect(page.locator('main')).not.toContainText(/\b(NaN|Infinity|undefined)\b|\[object /);

      expect(await scriptBytes()).toBeLessThanOrEqual(kilobytesAllowed(path) * 1000);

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

test('the Lab keeps to its budget with its what-ifs, strips, odds and their workers loaded', async ({ page }) => {
  const scriptBytes = weighScripts(page);
  const lab = await openLab(page);
  await lab.startFrom('Tide Pool');
  await lab.press('Pin as A');
  for (const tab of ['What-if', 'Strips', 'Odds']) await lab.tab(tab);
  await expect(lab.root.locator('[data-figure="exact.hitRate"]')).toHaveText(/\d/);
  expect(await scriptBytes()).toBeLessThanOrEqual(kilobytesAllowed('lab/') * 1000);
});
