import distance from 'damerau-levenshtein';

const folded = (word: string): string => word.trim().normalize('NFKC').toLowerCase();

/** A letter added, dropped or changed, or two swapped. */
const isOneSlipApart = (a: string, b: string): boolean =>
  Math.abs(a.length - b.length) <= 1 && distance(a, b).steps <= 1;

/** The known word that was probably meant, for a "did you mean". */
export function nearest(word: string, known: readonly string[]): string | undefined {
  const typed = folded(word);
  return (
    known.find((candidate) => folded(candidate) === typed) ??
    known.find((candidate) => candidate.length > 2 && isOneSlipApart(typed, folded(candidate)))
  );
}
