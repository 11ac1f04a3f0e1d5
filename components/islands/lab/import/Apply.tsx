import type { JSX } from 'preact';
import { LAB } from '../../../../src/i18n/lab/bench.ts';
import { useLang } from '../../../hooks/figure-context.ts';

interface Props {
  label: string;
  /** Why it cannot be applied as it stands. */
  obstacle?: string;
  onApply(): void;
  onDone(): void;
}

/** The foot of the import dialog, which stays in view. */
export function Apply({ label, obstacle, onApply, onDone }: Props): JSX.Element {
  function apply(): void {
    if (obstacle) return;
    onApply();
    onDone();
  }
  return (
    <div class="lab-apply">
      <p class="error" role="alert">
        {obstacle}
      </p>
      <button type="button" class="button" onClick={onDone}>
        {LAB[useLang()].cancel}
      </button>
      <button type="button" class="button lab-primary" aria-disabled={obstacle !== undefined} onClick={apply}>
        {label}
      </button>
    </div>
  );
}
