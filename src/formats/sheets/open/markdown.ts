import { type Table, checkSize, toTable } from '../grid.ts';

const isFence = (line: string): boolean => /^ *(```|~~~)/.test(line);
const isRule = (line: string): boolean => /^[-|:+ \t]+$/.test(line) && line.includes('|') && line.includes('-');

/** Text copied from a chat or a README: what its code fence holds, with every line in its place. */
export function unfenced(text: string): string {
  if (!/^ *(```|~~~)/m.test(text)) return text;
  const lines = text.split('\n');
  const keepsOutside = lines.some(isRule);
  let isInside = false;
  const kept = lines.map((line) => {
    if (isFence(line)) isInside = !isInside;
    return !isFence(line) && (isInside || keepsOutside) ? line : '';
  });
  return kept.join('\n');
}

export const isMarkdown = (text: string): boolean => text.includes('|') && text.split('\n').some(isRule);

function cellsOf(line: string): string[] {
  return line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) =>
      cell
        .replace(/!\[[^[\]]*\]\([^()]*\)|<img [^<>]*>|&nbsp;/g, ' ')
        .trim()
        .replace(/^(\*\*\*|\*\*|\*|`)(.+)\1$|^(__?)([^_].*)\3$/, '$2$4')
        .replace(/\\([|*_#\\])/g, '$1'),
    );
}

/** Each table, titled by the line above it. Tables parted only by empty lines are one, unless each has its rule. */
export function readMarkdown(text: string): Table[] {
  const lines = text.split('\n');
  checkSize(lines.length * 2);
  const tables: { title: string; firstRow: number; rows: string[][] }[] = [];
  let title = '';
  let isOpen = false;
  lines.forEach((line, index) => {
    const opens = line.includes('|') && !isRule(line) && isRule(lines[index + 1] ?? '');
    if (opens && !(isOpen && lines[index - 1]!.includes('|'))) {
      tables.push({ title, firstRow: index + 1, rows: [] });
      [title, isOpen] = ['', true];
    }
    const isBorder = /^[-+= ]*$/.test(line);
    // Further down, a row of single dashes is data.
    const isRuled = isRule(line) && (line.includes('--') || tables.at(-1)?.rows.length === 1);
    if (isOpen && (line.includes('|') || isBorder)) tables.at(-1)!.rows.push(isBorder || isRuled ? [] : cellsOf(line));
    else if (!isBorder) [title, isOpen] = [line.replace(/^[#*\s]+|[*:]+$/g, '').slice(0, 60), false];
  });
  return tables.map((table) => toTable(table.rows, table.title, table.firstRow));
}
