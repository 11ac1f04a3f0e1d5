import type { JSX, TargetedInputEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Cause, attempt } from '../../src/engine/problem.ts';
import { describeCause } from '../../src/i18n/problems/index.ts';
import { useLang, useRevision } from './figure-context.ts';

/** A handler may refuse a value by returning the cause. */
export type Commit<T> = (value: T) => Cause | undefined | void;

export interface Draft {
  error?: string;
  discard(): void;
  inputProps: JSX.IntrinsicElements['input'];
}

/** The text of a field while it is typed. Good text is committed at once; bad text stays, with its error. */
export function useDraft<T>(shown: string, read: (text: string) => T, commit: Commit<T>): Draft {
  const lang = useLang();
  const revision = useRevision();
  const [draft, setDraft] = useState<{ text: string; error?: string }>();
  const isFocused = useRef(false);
  const discard = (): void => setDraft(undefined);

  useLayoutEffect(() => {
    if (!isFocused.current) discard();
  }, [revision, shown]);

  function onInput({ currentTarget: { value: text } }: TargetedInputEvent<HTMLInputElement>): void {
    const value = attempt(() => read(text));
    const cause = value.ok ? commit(value.value) : value.problem;
    setDraft({ text, error: cause ? describeCause(cause, lang) : undefined });
  }

  return {
    error: draft?.error,
    discard,
    inputProps: {
      type: 'text',
      autocomplete: 'off',
      value: draft?.text ?? shown,
      'aria-invalid': draft?.error !== undefined,
      onInput,
      onFocus: () => (isFocused.current = true),
      onBlur() {
        isFocused.current = false;
        if (!draft?.error) discard();
      },
    },
  };
}
