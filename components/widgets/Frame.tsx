import type { ComponentChildren, JSX } from 'preact';
import { WIDGETS } from '../../src/i18n/widgets.ts';
import { FigureContext } from '../hooks/figure-context.ts';
import type { Framed } from '../hooks/use-calculator.ts';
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

/** What every calculator shares. Inputs and results stand side by side where there is room. */
export function Frame({ live, summary, inputs, results, settings }: Props): JSX.Element {
  const { id, lang, revision } = live;
  return (
    <FigureContext.Provider value={{ lang, revision }}>
      <figure class="frame not-content" id={`figure-${id}`} data-calculator={id} data-pagefind-ignore>
        <figcaption class="frame-head">
          <span class="frame-title">{live.title}</span>
          <span class="frame-actions">
            <button type="button" class="quiet-button" data-idle={!live.isEdited && !live.notice} onClick={live.reset}>
              {WIDGETS[lang].reset}
            </button>
          </span>
        </figcaption>
        <div class="frame-body">
          <div class="frame-inputs stack">
            {inputs}
            <p class="error" role="alert">
              {live.notice}
            </p>
          </div>
          <div class="frame-results stack">
            {results}
            <p class="sr-only" role="status">
              {summary}
            </p>
          </div>
        </div>
        {settings}
      </figure>
    </FigureContext.Provider>
  );
}
