import type { JSX } from 'preact';
import { WIDGETS } from '../../src/i18n/widgets.ts';
import { type Miss, describeMiss } from '../../src/rulebook/misses.ts';
import { useLang } from '../hooks/figure-context.ts';
import type { Looks } from './looks.ts';

/** Why the near misses lost. */
export function Misses({ misses, looks }: { misses: readonly Miss[]; looks: Looks }): JSX.Element | null {
  const lang = useLang();
  if (misses.length === 0) return null;
  return (
    <div class="misses note">
      <strong>{WIDGETS[lang].whyNot}</strong>
      <ul>
        {misses.map((miss, index) => (
          <li key={index}>{describeMiss(miss, looks(miss.symbol).name, lang)}</li>
        ))}
      </ul>
    </div>
  );
}
