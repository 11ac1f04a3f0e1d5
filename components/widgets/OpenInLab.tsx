import type { JSX } from 'preact';
import type { Source } from '../../src/figures/calculator.ts';
import { WIDGETS } from '../../src/figures/widget-messages.ts';
import { plainFragment } from '../../src/lab/storage/plain-link.ts';
import { useLang } from './hooks/figure-context.ts';

/** Takes a figure's game and round, as they are now, to the Lab. */
export function OpenInLab({ source, isSolo }: { source: Source; isSolo: boolean }): JSX.Element {
  const lang = useLang();
  return (
    <a
      class="quiet-button"
      href={`${import.meta.env.BASE_URL}${lang}/lab/${plainFragment(source)}`}
      target={isSolo ? '_blank' : undefined}
    >
      {WIDGETS[lang].openInLab}
    </a>
  );
}
