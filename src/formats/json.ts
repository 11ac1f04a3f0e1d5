import { visit } from 'jsonc-parser';
import { significantDigits } from '../engine/amount.ts';
import { LIMITS } from '../engine/limits.ts';
import { type Path, refuse } from '../engine/problem.ts';

/** Deeper than any real file, and shallow enough for recursive readers. */
const MOST_DEPTH = 100;

/** JSON.parse alone would keep the last of two equal keys, round long numbers, and not say where a file breaks. */
function inspect(text: string): void {
  const open: Set<string>[] = [];
  const broken = (offset: number, line: number, column: number): never =>
    refuse({ code: 'bad-json', line: line + 1, column: column + 1, cutOff: text.slice(offset).trim() === '' });
  const enter = (_offset: number, _length: number, _line: number, _column: number, pathTo: () => Path): void => {
    if (open.push(new Set()) > MOST_DEPTH) refuse({ code: 'too-deep', most: MOST_DEPTH }, pathTo().slice(0, 1));
  };
  const leave = (): void => void open.pop();
  const isExtension = (path: Path): boolean => path.some((key) => String(key).startsWith('x-'));
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty(field, _offset, _length, _line, _column, pathTo) {
        if (open.at(-1)!.has(field)) refuse({ code: 'duplicate-field', field }, pathTo());
        open.at(-1)!.add(field);
      },
      onLiteralValue(value, offset, length, _line, _column, pathTo) {
        if (typeof value !== 'number') return;
        const written = text.slice(offset, offset + length);
        const digits = significantDigits(written);
        const isLost = digits > LIMITS.numberDigits || !Number.isFinite(value) || (value === 0 && digits > 0);
        if (isLost && !isExtension(pathTo())) refuse({ code: 'inexact-number', text: written }, pathTo());
      },
      onError(_error, offset, length, line, column) {
        const isLastToken = text.slice(offset + length).trim() === '' && text[offset] === '"';
        broken(isLastToken ? text.length : offset, line, column);
      },
    },
    { disallowComments: true },
  );
}

export function readJson(source: string): unknown {
  if (source.length > LIMITS.fileBytes) refuse({ code: 'file-too-large' });
  const text = source.replace(/^\uFEFF/, '');
  if (text.trim() === '') refuse({ code: 'empty-file' });
  inspect(text);
  return JSON.parse(text);
}
