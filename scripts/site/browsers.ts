import type { ViteUserConfig } from 'astro';

/** The oldest browsers that the site supports. Safari 16.4 is the first with lookbehind in regular expressions. */
export const OLDEST = ['safari16.4', 'ios16.4', 'chrome117', 'firefox121'];

/** Lowers and prefixes styles and scripts. It is a plugin because Astro overrides a configured target for scripts. */
export const browserTarget: NonNullable<ViteUserConfig['plugins']>[number] = {
  name: 'browser-target',
  configEnvironment: (name) => ({ build: name === 'client' ? { target: OLDEST } : { cssTarget: OLDEST } }),
};
