import { askAbout } from '../doubt.ts';
import { type Cell, filled, tally } from '../grid.ts';
import type { SheetOptions } from '../options.ts';
import type { Candidate } from '../reading.ts';
import { isNote } from '../words.ts';

/** The reels without the sentences that follow their last stops. Beside one, a lone word could be a note too. */
export function withoutNotes({ read, headings, isNumbered }: Candidate<Cell[][]>, options: SheetOptions): Cell[][] {
  const reels = read();
  const lasts = reels.flatMap((cells) => filled(cells).at(-1) ?? []);
  if (options.range !== undefined || !lasts.some(({ text, column }) => column && isNote(text))) return reels;
  const ids = tally(reels.flat().filter((cell) => !lasts.includes(cell)));
  const strangers = lasts.filter(({ text }) => !ids.has(text));
  const isStop = ({ text, isMarked }: Cell): boolean => Boolean(isNumbered && isMarked) && /^[#/]/.test(text);
  const notes = strangers.filter((cell) => isNote(cell.text) && !isStop(cell));
  const kept = reels.map((cells) => cells.filter((cell) => !notes.includes(cell)));
  const isLevel = (cell: Cell): boolean => notes.some(({ row, column }) => row === cell.row || column === cell.column);
  const doubtful = strangers.filter((cell) => !notes.includes(cell) && isLevel(cell) && /\p{Ll}{2}/u.test(cell.text));
  askAbout(isNumbered ? [...notes, ...doubtful] : doubtful, [...headings, ...kept.flat()], options);
  return kept;
}
