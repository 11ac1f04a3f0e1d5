import type { JSX } from 'preact';
import { ASSUMPTIONS } from '../../src/explainers/assumptions/messages.ts';
import type { Assumption } from '../../src/explainers/assumptions/assumptions.ts';
import { listed } from '../../src/i18n/language.ts';
import { Standing } from '../widgets/Standing.tsx';
import { useLang } from '../widgets/hooks/figure-context.ts';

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
