import type { ComponentChildren, JSX } from 'preact';

/** Detail, shown on request. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <details class="lab-more">
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
