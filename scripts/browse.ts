import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { type Browser, chromium } from '@playwright/test';
import { createSiteServer } from '../src/cli/site-server.ts';
import { findChromium } from './chromium.ts';

/** Runs a job with Chromium and the built site, and closes both after it. */
export async function withSite(job: (browser: Browser, origin: string) => Promise<void>): Promise<void> {
  const server = createSiteServer('dist/site').listen(0, '127.0.0.1');
  await once(server, 'listening');
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    await job(browser, `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  } finally {
    await browser.close();
    server.close();
  }
}
