import { EXAMPLES_BY_PAGE } from '../../content/scenarios/index.ts';
import { LANGUAGES, calculator, expect, open, test } from './support/site.ts';

for (const lang of LANGUAGES) {
  for (const [slug, examples] of Object.entries(EXAMPLES_BY_PAGE)) {
    if (Object.values(examples).every(({ scenarios }) => Object.keys(scenarios).length === 0)) continue;

    test(`every worked example of /${lang}/${slug}/ loads with one click`, async ({ page }) => {
      await open(page, `/${lang}/${slug}/`);
      for (const answer of await page.locator('.predict summary').all()) await answer.click();
      for (const [id, { scenarios }] of Object.entries(examples)) {
        for (const [name, scenario] of Object.entries(scenarios)) {
          await test.step(`${id}/${name}`, async () => {
            const button = page.locator(`button[data-scenario="${id}/${name}"]`).first();
            await button.click();
            await expect(button).toHaveAttribute('aria-current', 'true');
            await calculator(page, id, lang).shows(scenario.expect);
          });
        }
      }
    });
  }
}
