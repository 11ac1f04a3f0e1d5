import { type Lang, bilingual } from '../../i18n/language.ts';

/** What ways and lines share. `from` is there only where runs pay from both ends. */
interface Shown {
  length: number;
  rows: readonly unknown[];
  from?: 'left' | 'right';
}

export const isFromRight = (win: object): boolean => 'from' in win && win.from === 'right';

/** The first reel that the run does not reach, from 1. */
function stopOf(run: Shown): number | undefined {
  const { length, rows } = run;
  if (length === rows.length) return undefined;
  return isFromRight(run) ? rows.length - length : length + 1;
}

export const RUNS = bilingual(
  {
    name: ({ length, from }: Shown) => `run of ${length}${from ? ` from the ${from}` : ''}`,
    stopsAt: (reel: number) => `The run stops before reel ${reel}.`,
  },
  {
    name: ({ length, from }) => `série de ${length}${from ? ` par la ${from === 'left' ? 'gauche' : 'droite'}` : ''}`,
    stopsAt: (reel) => `La série s’arrête avant le rouleau ${reel}.`,
  },
);

const remarkIn =
  (lang: Lang) =>
  (run: Shown): string | undefined => {
    const reel = stopOf(run);
    return reel === undefined ? undefined : RUNS[lang].stopsAt(reel);
  };

export const RUN_REMARK = bilingual(remarkIn('en'), remarkIn('fr'));
