import { type StarlightRouteData, defineRouteMiddleware } from '@astrojs/starlight/route-data';
import { sectionsOf } from './sections.ts';

type Entries = StarlightRouteData['sidebar'];

function withOutline(entries: Entries, outline: Entries): Entries {
  return entries.flatMap((entry) => {
    if (entry.type === 'group') return { ...entry, entries: withOutline(entry.entries, outline) };
    return entry.isCurrent ? [entry, ...outline] : entry;
  });
}

/** Lists the open page's sections under its name in the sidebar. */
export const onRequest = defineRouteMiddleware(({ locals: { starlightRoute: route } }) => {
  const outline: Entries = sectionsOf(route).map(({ id, title }) => ({
    type: 'link',
    label: title,
    href: `#${id}`,
    isCurrent: false,
    badge: undefined,
    attrs: { 'data-outline': id },
  }));
  route.sidebar = withOutline(route.sidebar, outline);
});
