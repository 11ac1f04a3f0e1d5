import type { Edits } from './fields.ts';
import { editsOf, withEdits, writeQuery } from './query.ts';

// The page's one owner of the query string. Figures read and save their edits through it, and the anchor is kept.

/** Safari throws after about 100 writes in 30 s. A burst of this many goes out at once, then two a second. */
const BURST = 30;
const MS_PER_WRITE = 500;

const listeners = new Set<(id: string, isLoad: boolean) => void>();
let latest: URLSearchParams | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let paidUntil = 0;

/** With every edit in it, even those not yet written. */
export function currentQuery(): URLSearchParams {
  return (latest ??= new URLSearchParams(location.search));
}

/** Brings the address up to date now. */
export function flushQuery(): void {
  clearTimeout(timer);
  const address = new URL(location.href);
  address.search = writeQuery(currentQuery());
  if (address.href === location.href) return;
  paidUntil = Math.max(paidUntil, performance.now()) + MS_PER_WRITE;
  history.replaceState(history.state, '', address);
}

function write(query: URLSearchParams): void {
  latest = query;
  const wait = paidUntil - performance.now() - BURST * MS_PER_WRITE;
  if (wait <= 0) return flushQuery();
  clearTimeout(timer);
  timer = setTimeout(flushQuery, wait);
  // The language menu leaves the page on `change`, and must not outrun the timer.
  for (const menu of document.querySelectorAll('starlight-lang-select'))
    menu.addEventListener('change', flushQuery, true);
  addEventListener('blur', flushQuery);
}

export function readEdits(id: string): Edits {
  return editsOf(currentQuery(), id);
}

/** `isLoad` is for edits that come from outside the figure, which must then read them. */
export function saveEdits(id: string, edits: Edits, isLoad = false): void {
  write(withEdits(id, edits, currentQuery()));
  for (const listener of listeners) listener(id, isLoad);
}

/** For a key that belongs to no figure, and so has no dot. Without a value, the key is removed. */
export function saveKey(key: string, value?: string): void {
  const query = currentQuery();
  if (value === undefined) query.delete(key);
  else query.set(key, value);
  write(query);
}

export function onEdits(listener: (id: string, isLoad: boolean) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** What this was first given on the present history entry, which outlasts a reload. */
export function firstEdits(edits: Edits): Edits {
  if (!history.state?.firstEdits) history.replaceState({ firstEdits: edits }, '');
  return history.state.firstEdits as Edits;
}
