import { EXAMPLES_BY_PAGE } from '../../content/scenarios/index.ts';
import { calculator, expect, open, test } from './support/site.ts';

/** Runs in the page. Arrow keys move within a grid, a group of radio buttons or a spinner, so each is one stop. */
function markStops(figure) {
  const controls = [...figure.querySelectorAll('a[href], button, input, select, summary')];
  const stops = controls
    .filter((control) => !control.disabled && control.checkVisibility())
    .map((control) => control.closest('[role=grid], [role=radiogroup], .spinner') ?? control);
  return [...new Set(stops)].map(
    (stop, index) => (stop.dataset.stop = `${index}: ${stop.ariaLabel ?? stop.textContent}`),
  );
}

async function tabThrough(page, figure) {
  const reached = new Set();
  await figure.getByRole('button', { name: 'Reset' }).focus();
  while ((await figure.locator(':focus').count()) > 0) {
    reached.add(await figure.locator(':focus').evaluate((control) => control.closest('[data-stop]')?.dataset.stop));
    await page.keyboard.press('Tab');
  }
  return [...reached];
}

/** Works each control in turn, as far as the first that makes an edit. */
async function editByKeys(page, figure, isEdited) {
  await figure.getByRole('button', { name: 'Reset' }).focus();
  await page.keyboard.press('Tab');
  while ((await figure.locator(':focus:not(a)').count()) > 0) {
    for (const key of ['ArrowUp', 'ArrowRight', '5', 'Space']) {
      await page.keyboard.press(key);
      if (await isEdited()) return;
    }
    await page.keyboard.press('Tab');
  }
}

for (const [slug, examples] of Object.entries(EXAMPLES_BY_PAGE)) {
  if (slug === 'glossary') continue;

  test(`in every figure of /en/${slug}, keys reach each control, make an edit and undo it`, async ({ page }) => {
    await open(page, `/en/${slug && `${slug}/`}`);
    for (const id of Object.keys(examples)) {
      await test.step(id, async () => {
        const { root, button } = calculator(page, id);
        const alone = root.getByRole('link', { name: 'Open alone' });
        const isEdited = async () => (await alone.getAttribute('href')).includes(`${id}.`);
        const stops = await root.evaluate(markStops);
        expect(await tabThrough(page, root)).toEqual(expect.arrayContaining(stops));

        await editByKeys(page, root, isEdited);
        await expect(page).toHaveURL(new RegExp(`[?&]${id}\\.`));
        await button('Reset').press('Enter');
        await expect.poll(isEdited).toBe(false);
      });
    }
  });
}
