import { existsSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const attributes = (html, pattern) =>
  [...html.matchAll(pattern)].map((match) => match[1].replaceAll('&amp;', '&'));

/** Every link, anchor and asset of a built site that leads nowhere, or out of `address` on the same host. */
export function brokenLinks(folder, address) {
  const { origin, pathname: base } = new URL(address);
  const exists = ({ pathname, hash }) => {
    const file = join(folder, decodeURI(pathname.slice(base.length)), pathname.endsWith('/') ? 'index.html' : '');
    if (!pathname.startsWith(base) || !existsSync(file)) return false;
    // A fragment with `=` holds a game for the Lab, not an anchor.
    return !hash || hash.includes('=') || readFileSync(file, 'utf8').includes(` id="${decodeURI(hash.slice(1))}"`);
  };
  return globSync('**/*.html', { cwd: folder }).flatMap((page) => {
    const html = readFileSync(join(folder, page), 'utf8');
    const targets = new Set(attributes(html, /\s(?:href|src|component-url|property="og:image" content)="([^"]+)"/g));
    return [...targets]
      .map((target) => new URL(target, address + page))
      .filter((url) => url.origin === origin && !exists(url))
      .map((url) => `${page} → ${url.pathname}${url.hash}`);
  });
}
