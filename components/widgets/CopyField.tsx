import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { useLang } from './hooks/figure-context.ts';
import { SOLO } from './link-messages.ts';
import './copy-field.css';

/** Text to take elsewhere. */
export function CopyField({ label, text }: { label: string; text: string }): JSX.Element {
  const say = SOLO[useLang()];
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [last, setLast] = useState<{ text: string; report: string }>();

  async function copy(): Promise<void> {
    field.current!.select();
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, report: say.copied });
    } catch {
      // Plain HTTP has no clipboard, and a frame may be denied it.
      setLast({ text, report: say.notCopied });
    }
  }

  return (
    <div class="field copy-field">
      <label for={id}>{label}</label>
      <div>
        <input id={id} ref={field} class="text-input" readOnly value={text} onFocus={() => field.current!.select()} />
        <button type="button" class="button" onClick={copy}>
          {say.copy}
        </button>
      </div>
      <p class="note" role="status">
        {last?.text === text && last.report}
      </p>
    </div>
  );
}
