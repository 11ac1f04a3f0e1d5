import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { close, createIndex } from 'pagefind';
import { LANGUAGES } from '../../src/i18n/language.ts';
import { minified } from './minify.ts';

async function checked<T extends { errors: string[] }>(pending: Promise<T>): Promise<T> {
  const response = await pending;
  if (response.errors.length > 0) throw new Error(`The search index failed: ${response.errors.join(' ')}`);
  return response;
}

async function writeIndex(site: string): Promise<void> {
  const { index } = await checked(createIndex());
  for (const sourcePath of globSync(`{${LANGUAGES.join()}}/**/*.html`, { cwd: site }).sort()) {
    const content = readFileSync(join(site, sourcePath), 'utf8').replaceAll('’', "'");
    await checked(index!.addHTMLFile({ sourcePath, content }));
  }
  await checked(index!.writeFiles({ outputPath: join(site, 'pagefind') }));
  const script = join(site, 'pagefind/pagefind.js');
  writeFileSync(script, minified(script, readFileSync(script, 'utf8')));
}

/** In place of Starlight's indexing. Pagefind parts words only at a straight apostrophe, so `l’espérance` needs one. */
export function searchIndex(): AstroIntegration {
  return {
    name: 'search-index',
    hooks: { 'astro:build:done': ({ dir }) => writeIndex(fileURLToPath(dir)).finally(close) },
  };
}
