import type { JSX } from 'preact';
import { evenings } from '../../src/explainers/odds/evenings.ts';
import type { Lang } from '../../src/i18n/language.ts';
import { LangContext } from '../widgets/hooks/figure-context.ts';
import { Balances } from './Balances.tsx';

/** The evenings as their figure starts, as a picture that needs no script. */
export function StillEvenings({ lang }: { lang: Lang }): JSX.Element {
  return (
    <LangContext.Provider value={lang}>
      <div class="still-evenings not-content" data-pagefind-ignore>
        <Balances state={evenings.defaults} view={evenings.compute(evenings.defaults)} />
      </div>
    </LangContext.Provider>
  );
}
