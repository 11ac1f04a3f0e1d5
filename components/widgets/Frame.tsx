import type { ComponentChildren, JSX } from 'preact';
import { SOLO } from '../../src/i18n/solo.ts';
import { WIDGETS } from '../../src/i18n/widgets.ts';
import { LangContext, RevisionContext, VeilContext } from '../hooks/figure-context.ts';
import type { Framed } from '../hooks/use-calculator.ts';
import { useSolo } from '../hooks/use-solo.ts';
import { OpenInLab } from './OpenInLab.tsx';
import { SoloActions } from './SoloActions.tsx';
import './frame.css';

interface Props {
  live: Framed;
  /** The result in one sentence, for screen readers. */
  summary: string;
  inputs: ComponentChildren;
  results: ComponentChildren;
  /** Rules and other settings that most readers leave alone. */
  settings?: ComponentChildren;
}

type ScopeProps = Pick<Framed, 'lang' | 'revision'> & { isVeiled: boolean; children: ComponentChildren };

function Scope({ lang, revision, isVeiled, children }: ScopeProps): JSX.Element {
  return (
    <LangContext.Provider value={lang}>
      <RevisionContext.Provider value={revision}>
        <VeilContext.Provider value={isVeiled}>{children}</VeilContext.Provider>
      </RevisionContext.Provider>
    </LangContext.Provider>
  );
}

/** What every calculator shares. Inputs and results stand side by side where there is room. */
export function Frame({ live, summary, inputs, results, settings }: Props): JSX.Element {
  const { id, lang, revision } = live;
  const solo = useSolo(id);
  const { isVeiled } = solo;
  return (
    <Scope lang={lang} revision={revision} isVeiled={isVeiled}>
      <figure class="frame not-content" id={`figure-${id}`} data-calculator={id} data-pagefind-ignore>
        <figcaption class="frame-head">
          <span class="frame-title">{live.title}</span>
          <button type="button" class="quiet-button" data-idle={!live.isEdited && !live.notice} onClick={live.reset}>
            {WIDGETS[lang].reset}
          </button>
        </figcaption>
        <div class="frame-body" data-veiled={isVeiled}>
          <div class="frame-inputs stack">
            {inputs}
            <p class="error" role="alert">
              {live.notice}
            </p>
          </div>
          <div class="frame-results stack">
            {solo.isSolo && (
              <div class="frame-veil">
                {isVeiled && <p>{SOLO[lang].hidden}</p>}
                <button
                  type="button"
                  class={isVeiled ? 'button' : 'quiet-button'}
                  onClick={() => solo.setVeiled(!isVeiled)}
                >
                  {isVeiled ? SOLO[lang].reveal : SOLO[lang].hide}
                </button>
              </div>
            )}
            {!isVeiled && results}
            <p class="sr-only" role="status">
              {!isVeiled && summary}
            </p>
          </div>
        </div>
        <div class="frame-actions">
          {live.source && <OpenInLab source={live.source} isSolo={solo.isSolo} />}
          <SoloActions live={live} solo={solo} />
        </div>
        {settings}
      </figure>
    </Scope>
  );
}
