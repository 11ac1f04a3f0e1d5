import { Lexer, type Token } from 'marked';
import { type Cell, type Table, checkSize, toRows, toTable } from '../grid.ts';
import { remembering } from '../words.ts';
import { isRule } from './fences.ts';

/** Longer than any id or rate. */
const LONGEST_CELL = 300;

/** Struck-out text keeps its marks, so that it cannot pass for a value. */
function shownText(token: Token): string {
  if (token.type === 'image' || (token.type === 'html' && token.raw.startsWith('<img'))) return ' ';
  if (token.type === 'del') return token.raw;
  return 'tokens' in token && token.tokens ? token.tokens.map(shownText).join('') : 'text' in token ? token.text : '';
}

const plain = remembering((cell) =>
  cell.length > LONGEST_CELL ? cell : Lexer.lexInline(cell.trim()).map(shownText).join('').replaceAll('&nbsp;', ' '),
);

/** A Markdown renderer would drop the cells past the last heading, and end the table at an empty line. */
const cellsOf = (line: string): string[] =>
  line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map(plain);

const isDashes = ({ text }: Cell): boolean => /^-{3,}$/.test(text);

/** Each table, titled by the line above it. Tables parted only by empty lines are one, unless each has its rule. */
export function readMarkdown(text: string): { rows: Cell[][]; tables: Table[] } {
  const lines = text.split('\n');
  checkSize(lines.length * 2);
  checkSize(text.split('|').length / 2);
  const spans: { title: string; from: number; to: number }[] = [];
  let title = '';
  let isOpen = false;
  const values = lines.map((line, index) => {
    const opens = line.includes('|') && !isRule(line) && isRule(lines[index + 1] ?? '');
    if (opens && !(isOpen && lines[index - 1]!.includes('|'))) {
      spans.push({ title, from: index, to: index });
      [title, isOpen] = ['', true];
    }
    const isBorder = /^[-+= ]*$/.test(line);
    if (!isOpen || !(isBorder || line.includes('|'))) {
      if (!isBorder) [title, isOpen] = [line.replace(/^[#*\s]+|[*:]+$/g, '').slice(0, 60), false];
      return [line];
    }
    const span = spans.at(-1)!;
    span.to = index + 1;
    return isBorder || (isRule(line) && (index === span.from + 1 || /[:+]/.test(line))) ? [] : cellsOf(line);
  });
  const rows = toRows(values);
  const tables = spans.map(({ title, from, to }) => {
    const own = rows.slice(from, to);
    // Further down, dashes are blanks on a reel. Only long ones that no row has beside a symbol draw a line.
    const areBlanks = own.some((row) => row.some(isDashes) && !row.every(isDashes));
    return toTable(areBlanks ? own : own.filter((row) => !row.every(isDashes)), title);
  });
  return { rows, tables };
}
