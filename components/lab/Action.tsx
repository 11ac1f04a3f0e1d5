import type { JSX } from 'preact';

interface Props {
  label: string;
  /** It does nothing, but keeps the focus, which a disabled button would drop. */
  isOff?: boolean;
  isPrimary?: boolean;
  run(): void;
}

export function Action({ label, isOff, isPrimary, run }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={isPrimary ? 'button lab-primary' : 'button'}
      aria-disabled={isOff}
      onClick={() => isOff || run()}
    >
      {label}
    </button>
  );
}
