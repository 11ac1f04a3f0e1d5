import { type Bilingual, type Lang, bilingual } from '../../src/i18n/language.ts';

declare const PAGE_LANGUAGE: Lang;

/** What `bilingual` becomes in a browser. The page's words stand under both keys, for code that only lists theirs. */
export function ownWords<T>(words: T): Bilingual<T> {
  const own = PAGE_LANGUAGE === 'fr' ? bilingual(words, words).fr : words;
  return { en: own, fr: own };
}
