import type { ComponentChildren, JSX } from 'preact';
import type { Standing as Kind } from '../../src/engine/files.ts';
import { WIDGETS } from '../../src/figures/widget-messages.ts';
import { useLang } from './hooks/figure-context.ts';

/** A remark on a result, tagged published, assumed or unknown. */
export function Standing({ kind, children }: { kind: Kind; children?: ComponentChildren }): JSX.Element {
  return (
    <p class="note">
      <span class="standing" data-kind={kind}>
        {WIDGETS[useLang()].standing[kind]}
      </span>{' '}
      {children}
    </p>
  );
}
