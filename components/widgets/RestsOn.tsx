import type { JSX } from 'preact';
import type { Assumption } from '../../src/calculators/assumptions.ts';
import { ASSUMPTIONS } from '../../src/i18n/assumptions.ts';
import { listed } from '../../src/i18n/language.ts';
import { useLang } from '../hooks/figure-context.ts';
import { Standing } from './Standing.tsx';

/** Names the assumptions that the result on show depends on. */
export function RestsOn({ assumptions }: { assumptions: readonly Assumption[] }): JSX.Element | null {
  const lang = useLang();
  const say = ASSUMPTIONS[lang];
  if (assumptions.length === 0) return null;
  return (
    <Standing kind="assumed">
      {say.restsOn(
        listed(
          lang,
          assumptions.map((key) => say.topics[key]),
        ),
      )}
    </Standing>
  );
}
