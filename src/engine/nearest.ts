/** Whether one slip (a letter added, dropped, changed, or two swapped) separates the words. */
function isOneSlipApart(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const restsMatch = (skipA: number, skipB: number): boolean => a.slice(same + skipA) === b.slice(same + skipB);
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same] && restsMatch(2, 2);
  return restsMatch(1, 0) || restsMatch(0, 1) || restsMatch(1, 1) || swapped;
}

const folded = (word: string): string => word.trim().normalize('NFKC').toLowerCase();

/** The known word that was probably meant, for a "did you mean". */
export function nearest(word: string, known: readonly string[]): string | undefined {
  const typed = folded(word);
  return (
    known.find((candidate) => folded(candidate) === typed) ??
    known.find((candidate) => candidate.length > 2 && isOneSlipApart(typed, folded(candidate)))
  );
}
