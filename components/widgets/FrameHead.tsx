import type { JSX } from 'preact';
import { WIDGETS } from '../../src/figures/widget-messages.ts';
import type { Framed } from './hooks/use-calculator.ts';
import type { Solo } from './hooks/use-solo.ts';
import { SOLO } from './link-messages.ts';

const ICONS = {
  undo: 'M6 3 2.5 6.5 6 10M3 6.5h6.5a3.5 3.5 0 0 1 0 7H7',
  enlarge: 'M9.5 2.5h4v4m0-4L9 7M6.5 13.5h-4v-4m0 4L7 9',
  close: 'm3.5 3.5 9 9m0-9-9 9',
};

function Icon({ name }: { name: keyof typeof ICONS }): JSX.Element {
  return (
    <svg class="frame-icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

/** A figure's title and buttons. `shell/dock.ts` answers those that move it, which show only where they apply. */
export function FrameHead({ live, solo }: { live: Framed; solo: Solo }): JSX.Element {
  const say = { ...WIDGETS[live.lang], ...SOLO[live.lang] };
  return (
    <figcaption class="frame-head">
      <span class="frame-title">{live.title}</span>
      <span class="frame-tools">
        {solo.isSolo && (
          <span class="frame-veil">
            <button
              type="button"
              class={solo.isVeiled ? 'button' : 'quiet-button'}
              onClick={() => solo.setVeiled(!solo.isVeiled)}
            >
              {solo.isVeiled ? say.reveal : say.hide}
            </button>
          </span>
        )}
        <button
          type="button"
          class="quiet-button full-size"
          data-idle={!live.isEdited && !live.notice}
          onClick={live.reset}
        >
          {say.reset}
        </button>
        <button type="button" class="quiet-button" aria-label={say.undo} aria-disabled={!live.undo} onClick={live.undo}>
          <Icon name="undo" />
          <span class="frame-tool-name">{say.undo}</span>
        </button>
        <button type="button" class="quiet-button" data-dock="enlarge">
          <Icon name="enlarge" />
          {say.enlarge}
        </button>
        <button type="button" class="quiet-button" data-dock="close" aria-label={say.close}>
          <Icon name="close" />
          <span class="frame-tool-name">{say.close}</span>
        </button>
      </span>
    </figcaption>
  );
}
