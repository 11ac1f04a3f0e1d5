import type { AstroGlobal } from 'astro';
import type { Lang } from '../../src/i18n/language.ts';

export function pageLang({ currentLocale }: Pick<AstroGlobal, 'currentLocale'>): Lang {
  return currentLocale === 'fr' ? 'fr' : 'en';
}
