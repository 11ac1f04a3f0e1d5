import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withEdits } from '../../src/formats/query.ts';
import { embedSnippet, soloQuery } from '../../src/formats/solo.ts';
import { SOLO } from '../../src/i18n/solo.ts';
import type { Framed } from '../hooks/use-calculator.ts';
import type { Solo } from '../hooks/use-solo.ts';
import { CopyField } from './CopyField.tsx';
import { Switch } from './Switch.tsx';

/** Takes a figure, as it is now, out of its page: to a projector, or into someone else's page. */
export function SoloActions({ live, solo }: { live: Framed; solo: Solo }): JSX.Element {
  const { id, edits, title } = live;
  const say = SOLO[live.lang];
  const [isEmbedding, setEmbedding] = useState(false);
  const [startsVeiled, setStartsVeiled] = useState<boolean>();
  const embedsVeiled = startsVeiled ?? solo.isVeiled;

  return (
    <>
      {solo.isSolo ? (
        <a
          class="quiet-button"
          href={`?${withEdits(id, edits)}#figure-${id}`}
          target={top === self ? '_self' : '_blank'}
        >
          {say.wholePage}
        </a>
      ) : (
        <a class="quiet-button" href={`?${soloQuery(id, edits, true)}`} title={say.aloneHint}>
          {say.alone}
        </a>
      )}
      <button type="button" class="quiet-button" aria-expanded={isEmbedding} onClick={() => setEmbedding(!isEmbedding)}>
        {say.embed}
      </button>
      {isEmbedding && (
        <div class="frame-embed stack">
          <Switch label={say.startHidden} checked={embedsVeiled} onChange={setStartsVeiled} />
          <CopyField
            label={say.snippet}
            text={embedSnippet(new URL(`?${soloQuery(id, edits, embedsVeiled)}`, location.href), title)}
          />
        </div>
      )}
    </>
  );
}
