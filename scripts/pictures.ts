// Redraws the icons, the share images and the README's screenshot from the built site:
// npm run build && npm run tool -- node scripts/pictures.ts
import { readFileSync } from 'node:fs';
import { withSite } from './browse.ts';

const SHARE_LAYOUT = `
  header, .sidebar, .lede, .frame-head, .frame-actions, .way-stepper, .idea-words, .idea ~ *, footer { display: none !important }
  .idea { display: block !important }
  .main-frame { padding: 2rem 0 0 !important }
  .frame { border: 0; background: none; zoom: 1.2 }
  h1::before { content: 'Reelmath'; display: block; color: var(--accent); font-size: 1.75rem; line-height: 1.8 }`;

await withSite(async (browser, origin) => {
  const page = await browser.newPage({ colorScheme: 'light', serviceWorkers: 'block' });
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<body style="margin: 0">${readFileSync('public/favicon.svg', 'utf8')}`);
    await page.screenshot({ path: `public/icon-${size}.png`, omitBackground: true });
  }

  await page.setViewportSize({ width: 1280, height: 760 });
  await page.goto(`${origin}/en/wilds/`, { waitUntil: 'networkidle' });
  await page.locator('[data-reel="2"][data-row="1"]').first().click();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: 'docs/screenshot.png' });

  await page.setViewportSize({ width: 1200, height: 630 });
  for (const lang of ['en', 'fr']) {
    await page.goto(`${origin}/${lang}/`, { waitUntil: 'networkidle' });
    await page.addStyleTag({ content: SHARE_LAYOUT });
    await page.screenshot({ path: `public/share-${lang}.png` });
  }
});
