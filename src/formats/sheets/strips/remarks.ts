import { type Cell, filled, isFilled, tally } from '../grid.ts';
import { isComment, isProse, isRemark } from '../words.ts';

/** `Eye of the Storm` is a name, however long. */
const readsAsNote = (text: string): boolean =>
  isComment(text) || (text.includes(' ') && isRemark(text)) || (isProse(text) && !/ \p{Lu}\p{L}*$/u.test(text));

/**
 * The notes written after the last stop of a reel. A short one is known only by its company: it is level with a longer
 * one, and has a space or small letters where no symbol has.
 */
export function notesAfter(reels: Cell[][]): Cell[] {
  const ends = reels.map((cells) => cells.findLastIndex(isFilled));
  const lasts = reels.flatMap((cells, reel) => cells[ends[reel]!] ?? []);
  if (!lasts.some(({ text }) => readsAsNote(text))) return [];
  const ids = [...tally(reels.flatMap((cells, reel) => cells.slice(0, ends[reel]))).keys()];
  const hasLongIds = ids.some(isProse);
  const others = lasts.filter(({ text }) => !ids.includes(text));
  const sure = others.filter(({ text }) => isComment(text) || (!hasLongIds && readsAsNote(text)));
  const marks = [/ /, /^\p{Ll}{2}/u].filter((mark) => !ids.some((id) => mark.test(id)));
  const isLevel = (cell: Cell): boolean => sure.some(({ row, column }) => row === cell.row || column === cell.column);
  return others.filter((cell) => sure.includes(cell) || (isLevel(cell) && marks.some((mark) => mark.test(cell.text))));
}

/** Without labels, a column of notes stands among the reels: it has a sentence, and none of their symbols. */
export function withoutNoteColumns(columns: Cell[][]): Cell[][] {
  const counts = tally(columns.flat());
  const isNotes = (cells: Cell[]): boolean =>
    [...tally(cells)].every(([text, count]) => counts.get(text) === count) &&
    filled(cells).some(({ text }) => readsAsNote(text));
  return columns.filter((cells) => !isNotes(cells));
}
