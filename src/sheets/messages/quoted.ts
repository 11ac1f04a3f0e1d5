import type { Lang } from '../../i18n/language.ts';
import { clipped } from '../../i18n/sentences.ts';

export function quoted(text: string, lang: Lang): string {
  return lang === 'en' ? `“${clipped(text)}”` : `«\u00a0${clipped(text)}\u00a0»`;
}
