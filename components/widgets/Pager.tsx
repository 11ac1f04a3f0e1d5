import type { ComponentChildren, JSX } from 'preact';

interface Props {
  /** The names of the two buttons. */
  previous: string;
  next: string;
  onStep(by: 1 | -1): void;
  /** Says where the steps have led. */
  children: ComponentChildren;
}

export function Pager({ previous, next, onStep, children }: Props): JSX.Element {
  return (
    <div class="way-stepper">
      <button type="button" class="button" aria-label={previous} onClick={() => onStep(-1)}>
        ‹
      </button>
      <button type="button" class="button" aria-label={next} onClick={() => onStep(1)}>
        ›
      </button>
      <p aria-live="polite">{children}</p>
    </div>
  );
}
