import type { StarlightRouteData } from '@astrojs/starlight/route-data';
import { type Lang, frenchSpacing } from '../../src/i18n/language.ts';

export interface PageSection {
  id: string;
  title: string;
}

/** With fewer, a page needs no outline. */
const FEWEST_SECTIONS = 3;

/** Starlight sees only Markdown's headings, and ours are `<Section>`s. */
export function sectionsOf({ entry, lang }: StarlightRouteData): PageSection[] {
  const typeset = (text: string): string => ((lang as Lang) === 'fr' ? frenchSpacing(text) : text);
  const found = [...(entry.body ?? '').matchAll(/^<Section id="([^"]+)" title="([^"]+)"/gm)];
  return found.length < FEWEST_SECTIONS ? [] : found.map(([, id, title]) => ({ id: id!, title: typeset(title!) }));
}
