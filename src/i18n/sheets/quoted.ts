import type { Lang } from '../language.ts';
import { clipped } from '../problems/sentences.ts';

export function quoted(text: string, lang: Lang): string {
  return lang === 'en' ? `“${clipped(text)}”` : `«\u00a0${clipped(text)}\u00a0»`;
}
