import type { JSX } from 'preact';
import { WIDGETS } from '../../src/figures/widget-messages.ts';
import { type Miss, describeMiss } from '../../src/rulebook/misses.ts';
import type { AppearanceOf } from './appearance.ts';
import { useLang } from './hooks/figure-context.ts';

/** Why the near misses lost. */
export function Misses({
  misses,
  appearanceOf,
}: {
  misses: readonly Miss[];
  appearanceOf: AppearanceOf;
}): JSX.Element | null {
  const lang = useLang();
  if (misses.length === 0) return null;
  return (
    <div class="misses note">
      <strong>{WIDGETS[lang].whyNot}</strong>
      <ul>
        {misses.map((miss, index) => (
          <li key={index}>{describeMiss(miss, appearanceOf(miss.symbol).name, lang)}</li>
        ))}
      </ul>
    </div>
  );
}
