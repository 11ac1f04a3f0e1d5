import { memoize } from 'es-toolkit/function/memoize';

export const LANGUAGES = ['en', 'fr'] as const;
export type Lang = (typeof LANGUAGES)[number];

export type Bilingual<T> = Record<Lang, T>;

/** French puts a space before high punctuation and inside guillemets, and a line must not break there. */
export function frenchSpacing(text: string): string {
  return text
    .replace(/ ([;!?])/g, '\u202f$1')
    .replace(/ ([:»%€])/g, '\u00a0$1')
    .replace(/« /g, '«\u00a0');
}

function withFrenchSpacing(message: unknown): unknown {
  if (typeof message === 'string') return frenchSpacing(message);
  if (typeof message === 'function') return (...values: unknown[]) => withFrenchSpacing(message(...values));
  if (Array.isArray(message)) return message.map(withFrenchSpacing);
  if (typeof message !== 'object' || message === null) return message;
  return Object.fromEntries(Object.entries(message).map(([key, inner]) => [key, withFrenchSpacing(inner)]));
}

/** Pairs two sets of messages; the type checker fails if their keys differ. Write French with plain spaces. */
export function bilingual<T>(en: T, fr: NoInfer<T>): Bilingual<T> {
  return { en, fr: withFrenchSpacing(fr) as T };
}

const pluralRules = memoize((lang: Lang) => new Intl.PluralRules(lang));

export function plural(lang: Lang, count: number, one: string, other: string): string {
  return pluralRules(lang).select(count) === 'one' ? one : other;
}

const listFormatFor = memoize(
  ([lang, type]: [Lang, Intl.ListFormatType]) => new Intl.ListFormat(lang === 'en' ? 'en-GB' : lang, { type }),
  { getCacheKey: String },
);

/** `2, 4 and 6`. */
export function listed(
  lang: Lang,
  items: readonly (string | number)[],
  type: 'conjunction' | 'disjunction' = 'conjunction',
): string {
  return listFormatFor([lang, type]).format(items.map(String));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
