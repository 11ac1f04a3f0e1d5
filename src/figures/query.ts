import { linkable } from '../formats/linkable.ts';
import type { Edits } from './fields.ts';

// A page's query string: `?v=1&<figure>.<field>=<text>`. Keys without a dot are not ours, and are kept.

const VERSION = '1';

export function isKnownVersion(query: URLSearchParams): boolean {
  return (query.get('v') ?? VERSION) === VERSION;
}

/** The figures that the query has edits for. */
export function editedIds(query: URLSearchParams): string[] {
  return [...query.keys()].filter((key) => key.includes('.')).map((key) => key.slice(0, key.indexOf('.')));
}

export function editsOf(query: URLSearchParams, id: string): Edits {
  const own = isKnownVersion(query) ? [...query].filter(([key]) => key.startsWith(`${id}.`)) : [];
  return Object.fromEntries(own.map(([key, text]) => [key.slice(id.length + 1), text]));
}

/** The query with one figure's edits replaced. Edits in a version that we cannot read are not carried over as ours. */
export function withEdits(id: string, edits: Edits, from = new URLSearchParams()): URLSearchParams {
  const isReplaced = (key: string): boolean =>
    key === 'v' || (isKnownVersion(from) ? key.startsWith(`${id}.`) : key.includes('.'));
  const query = new URLSearchParams([
    ...[...from].filter(([key]) => !isReplaced(key)),
    ...Object.entries(edits).map(([key, text]) => [`${id}.${key}`, text]),
  ]);
  return editedIds(query).length > 0 ? new URLSearchParams([['v', VERSION], ...query]) : query;
}

/** With its question mark, or empty. */
export function writeQuery(query: URLSearchParams): string {
  const text = linkable(query.toString());
  return text && `?${text}`;
}

/** What follows a page's path, to open it at one figure in this state. */
export function figureLink(id: string, edits: Edits): string {
  return `${writeQuery(withEdits(id, edits))}#figure-${id}`;
}
