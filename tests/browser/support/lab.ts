import { calculator, hydrated, open } from './site.ts';

/** The Lab on a page that has it open, by its English labels. */
export function labOn(page, lang = 'en') {
  const lab = calculator(page, 'lab', lang);
  const dialog = page.locator('.lab-dialog');
  return {
    ...lab,
    dialog,
    tab: (name) => page.getByRole('tab', { name, exact: true }).click(),
    press: (name) => lab.button(name).click(),
    pick: (name) => lab.root.getByRole('radio', { name, exact: true }).check(),
    type: (screen) => lab.root.getByLabel('Or type it').fill(screen),
    row: (name) => lab.root.getByRole('row', { name }),
    async startFrom(name) {
      await lab.button('New').click();
      await dialog.getByRole('button', { name }).click();
    },
    async paste(field, text) {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await field.press('ControlOrMeta+v');
    },
    async upload(name, content) {
      await lab.button('Import').click();
      await dialog
        .locator('input[type=file]')
        .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
    },
    async reload() {
      await page.reload();
      await hydrated(page);
    },
  };
}

export async function openLab(page, fragment = '') {
  await open(page, `/en/lab/${fragment}`);
  return labOn(page);
}
