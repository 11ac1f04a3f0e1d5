import { useCallback, useState } from 'preact/hooks';

/** The errors of fields that are too narrow to show their own, as one text, and the way for a field to set its part. */
export function useErrors(): [text: string | undefined, report: (field: string | number, error?: string) => void] {
  const [errors, setErrors] = useState<Record<string, string | undefined>>({});
  return [
    Object.values(errors).filter(Boolean).join(' ') || undefined,
    useCallback((field, error) => setErrors((all) => ({ ...all, [field]: error })), []),
  ];
}
