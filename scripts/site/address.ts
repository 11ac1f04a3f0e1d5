/** Where the site will live, from SITE_URL: a whole address, or only a path. Sitemaps need the whole address. */
export function siteAddress(setting = '/'): { site?: string; base: string } {
  const isPath = setting === '' || setting.startsWith('/');
  const address = isPath ? URL.parse(setting, 'https://unknown.invalid') : URL.parse(setting);
  if (!address?.protocol.startsWith('http') || address.search || address.hash) {
    throw new Error(
      `SITE_URL is "${setting}". Give an address such as https://example.org/reelmath/, or a path such as /reelmath/.`,
    );
  }
  return { site: isPath ? undefined : address.origin, base: address.pathname.replace(/\/?$/, '/') };
}
