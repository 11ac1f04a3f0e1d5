import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CopyField } from './CopyField.tsx';
import { useLang } from './hooks/figure-context.ts';
import { SOLO } from './link-messages.ts';

/** Copies this page's address with `to` after its path. Where the clipboard is refused, it shows the address. */
export function CopyLink({ to }: { to: string }): JSX.Element {
  const say = SOLO[useLang()];
  const [last, setLast] = useState<{ to: string; isCopied: boolean }>();
  const address = (): string => location.origin + location.pathname + to;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address());
      setLast({ to, isCopied: true });
    } catch {
      setLast({ to, isCopied: false });
    }
  }

  return (
    <>
      <button
        type="button"
        class="quiet-button"
        aria-live="polite"
        onClick={copy}
        onBlur={() => last?.isCopied && setLast(undefined)}
      >
        {last?.isCopied && last.to === to ? say.linkCopied : say.copyLink}
      </button>
      {last?.isCopied === false && (
        <div class="frame-embed">
          <CopyField label={say.link} text={address()} />
        </div>
      )}
    </>
  );
}
