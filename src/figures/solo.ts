import type { Edits } from './fields.ts';
import { withEdits, writeQuery } from './query.ts';

// A figure alone on its page: `?solo=<figure>`, with `&hide=1` while its results are hidden.

export const SOLO_KEY = 'solo';
export const HIDE_KEY = 'hide';

export function soloQuery(id: string, edits: Edits, isVeiled: boolean): string {
  return writeQuery(
    withEdits(id, edits, new URLSearchParams({ [SOLO_KEY]: id, ...(isVeiled && { [HIDE_KEY]: '1' }) })),
  );
}

const escaped = (text: string): string => text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** HTML that shows the page at `address` inside another. */
export function embedSnippet(address: URL, title: string): string {
  // A URL has already encoded every sign that could end an attribute.
  const src = address.href.replaceAll('&', '&amp;');
  return `<iframe src="${src}" title="${escaped(title)}" width="100%" height="720" style="border: 0"></iframe>`;
}
