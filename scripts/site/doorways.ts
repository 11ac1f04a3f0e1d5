import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';

/**
 * Gives each page an address without a language: a copy of the root, which chooses one, with its links led to that page.
 * As routes they would enter the sitemap as second English versions.
 */
export function doorways(): AstroIntegration {
  return {
    name: 'doorways',
    hooks: {
      'astro:build:done'({ dir }) {
        const site = fileURLToPath(dir);
        const root = readFileSync(join(site, 'index.html'), 'utf8');
        for (const slug of globSync('*/index.html', { cwd: join(site, 'en') }).map(dirname)) {
          mkdirSync(join(site, slug));
          writeFileSync(join(site, slug, 'index.html'), root.replace(/href="(en|fr)\/"/g, `href="../$1/${slug}/"`));
        }
      },
    },
  };
}
