import type { Cell } from './grid.ts';
import { isError, isHeadingWord } from './words.ts';

const OPENS_COMMENT = /^(#|\/\/)/;
const ENDS_IN_COMMENT = /^(.+?) ((?:#|\/\/) \p{L}.*)$/u;

/** A comment gives no row. But `#A` may be an id, `#` heads a count, and some tools write the headings as a comment. */
function isCommentRow([first, ...others]: Cell[], isValue: (text: string) => boolean): boolean {
  if (!first || first.isMarked || !OPENS_COMMENT.test(first.text) || isError(first.text)) return false;
  const isOneWord = /^#[^\s#]*$/.test(first.text);
  return others.length > 0 ? !isOneWord && !isHeadingWord(first.text) : !(isOneWord && isValue(first.text));
}

/** The rows without their comments. `Bar # two` stays whole, unless `Bar` is a number or a value of other cells. */
export function withoutComments(rows: Cell[][]): Cell[][] {
  if (!rows.some((row) => row.some(({ text }) => /#|\/\//.test(text)))) return rows;
  const present = rows.map((row) => row.filter(({ text }) => text));
  const values = new Set(present.flatMap((cells) => (cells.length > 1 ? cells.map(({ text }) => text) : [])));
  const inner = new Set(present.flatMap((cells) => cells.slice(0, -1).map(({ text }) => text)));

  return rows.flatMap((row, index) => {
    if (isCommentRow(present[index]!, (text) => values.has(text))) return [];
    const last = present[index]!.at(-1);
    const [, text, comment] = ENDS_IN_COMMENT.exec(last?.text ?? '') ?? [];
    const isCut = text && !inner.has(last!.text) && (values.has(text) || /^[-\d.,/ x×]+$/.test(text));
    return [isCut ? row.map((cell) => (cell === last ? { ...cell, text, comment, whole: cell } : cell)) : row];
  });
}
