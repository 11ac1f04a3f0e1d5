import type { JSX } from 'preact';
import type { Source } from '../../src/calculators/calculator.ts';
import { plainFragment } from '../../src/formats/lab-link.ts';
import { WIDGETS } from '../../src/i18n/widgets.ts';
import { useLang } from '../hooks/figure-context.ts';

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
