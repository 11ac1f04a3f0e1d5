import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

export { expect };

export const LANGUAGES = ['en', 'fr'];

/** Every page's path under a language: `` for the home page, `wilds/`… */
export const PAGES = readdirSync('content/docs/en')
  .map((file) => file.replace(/\.mdx?$/, '/').replace('index/', ''))
  .filter((path) => path !== '404/');

/** Each test gets the built site from the built command, and fails on a console error or a request to another host. */
export const test = base.extend({
  origin: [
    // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern
    async ({}, use) => {
      const server = spawn(process.execPath, ['dist/lib/cli/main.js', 'serve', '--port', '0']);
      const [greeting] = await once(server.stdout, 'data');
      await use(/http:\/\/[\d.:]+/.exec(greeting)[0]);
      server.kill();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ origin }, use) => use(origin),
  async page({ page }, use) {
    const faults = [];
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith('http') && hostname !== '127.0.0.1') faults.push(`request to ${request.url()}`);
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export async function axeViolations(page) {
  // No frame is from another origin, so axe needs no second page in which to join its results.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

export async function hydrated(page) {
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
}

export async function open(page, path) {
  await page.goto(path);
  await hydrated(page);
}

/** Reads `€1,200.50` or `1 200,50 €` without the site's own formatter. */
export function numberIn(text, lang) {
  const digits = lang === 'fr' ? text.replace(',', '.') : text.replaceAll(',', '');
  return Number(digits.replace('−', '-').replace(/[^-\d.]/g, '') || NaN);
}

/** One calculator on a page. `scope` is a page, or a frame inside one. */
export function calculator(scope, id, lang = 'en') {
  const root = scope.locator(`[data-calculator="${id}"]`);
  return {
    root,
    cell: (reel, row) => root.locator(`[data-reel="${reel}"][data-row="${row}"]`).first(),
    field: (label) => root.getByLabel(label, { exact: true }),
    button: (name) => root.getByRole('button', { name, exact: true }),
    async shows(expected) {
      for (const [name, value] of Object.entries(expected)) {
        const shown = async () => numberIn(await root.locator(`[data-figure="${name}"]`).first().textContent(), lang);
        await expect.poll(shown, `${id}: ${name}`).toBe(value);
      }
    },
  };
}
