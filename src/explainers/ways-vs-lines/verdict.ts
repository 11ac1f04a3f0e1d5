import type { Lang } from '../../i18n/language.ts';
import { type Comparison, countLines, isCaught } from './comparison.ts';
import { LESSON } from './messages.ts';

const countsOf = ({ screen }: Comparison): string => JSON.stringify(screen.map((ids) => ids.toSorted()));

/** Whether symbols only changed rows between two screens. */
function onlyRowsChanged(before: Comparison, after: Comparison): boolean {
  return countsOf(before) === countsOf(after) && JSON.stringify(before.screen) !== JSON.stringify(after.screen);
}

/** Why the two games differ on this screen, in words. */
export function verdict(view: Comparison, lang: Lang, previous?: Comparison): string {
  const say = LESSON[lang];
  const { wayPaths, shorterPaths } = view;
  if (wayPaths.length === 0) return say.noRun;
  const sentences = [
    say.caught(wayPaths.filter(isCaught).length, wayPaths.length),
    wayPaths.some(({ lines }) => lines.length > 1) && say.repeats,
    shorterPaths.length > 0 && say.shorter(countLines(shorterPaths)),
    previous && onlyRowsChanged(previous, view) && say.sameWays,
  ];
  return sentences.filter(Boolean).join(' ');
}
