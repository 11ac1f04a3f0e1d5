import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

// The headless shell comes first: it opens a page in half the time.
const DEBIAN_PACKAGES = ['chromium-headless-shell', 'chromium'];
const NAMES = [...DEBIAN_PACKAGES, 'chromium-browser', 'google-chrome'];

/** The CHROMIUM setting, then PATH, then Playwright's own download. */
export function findChromium(): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

export function ensureChromium(): void {
  const succeeds = (program: string, ...args: string[]): boolean =>
    spawnSync(program, args, { stdio: 'inherit' }).status === 0;
  if (!findChromium() && process.getuid?.() === 0 && succeeds('apt-get', 'update')) {
    DEBIAN_PACKAGES.some((name) => succeeds('apt-get', 'install', '--yes', '--no-install-recommends', name));
  }
  if (!findChromium()) succeeds('playwright', 'install', 'chromium');
  if (!findChromium()) {
    console.error('The browser tests need Chromium. Install it, or set CHROMIUM to the path of its program.');
    process.exit(1);
  }
}
