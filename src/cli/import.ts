import type { Result } from '../engine/problem.ts';
import { type ImportedPays, type ImportedStrips, importPays, importStrips } from '../formats/sheets/import.ts';
import type { Question, SheetOptions } from '../formats/sheets/options.ts';
import type { SheetProblem } from '../formats/sheets/problem.ts';
import { describeSheetProblem } from '../i18n/sheets/problems.ts';
import { type SheetKind, describeQuestion, describeReading } from '../i18n/sheets/reading.ts';
import type { JsonFlag } from './arguments.ts';
import { readBytes } from './input.ts';
import { Failure, printJson, printLines, printable } from './terminal.ts';

/** Each choice as the flag that makes it, ready to copy. */
function flagsFor(kind: SheetKind, question: Question): string {
  const flag = `--${question.option.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}`;
  const flags = describeQuestion(kind, question, 'en').choices.map(({ value, label }, index) => {
    const argument = /^[\w,]+$/.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`;
    const aside = question.choices[index]!.text ? label.slice(label.indexOf(' (')) : '';
    return `${flag} ${argument}${question.option === 'orientation' ? ` if there is ${label}` : aside}`;
  });
  return ` Use ${flags.join(' or ')}.`;
}

function inColumns(rows: string[][]): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths = cells[0]!.map((_, at) => cells.reduce((widest, row) => Math.max(widest, row[at]!.length), 0));
  return cells.map((row) =>
    row
      .map((cell, at) => cell.padEnd(Math.min(widths[at]!, 40)))
      .join('  ')
      .trimEnd(),
  );
}

function stripRows({ strips }: ImportedStrips): string[][] {
  const longest = Math.max(...strips.map(({ length }) => length));
  return [
    ['Stop', ...strips.map((_, reel) => `Reel ${reel + 1}`)],
    ...Array.from({ length: longest }, (_, stop) => [String(stop + 1), ...strips.map((ids) => ids[stop] ?? '')]),
    ['Total', ...strips.map(({ length }) => String(length))],
  ];
}

function payRows({ symbols }: ImportedPays): string[][] {
  const lengths = Object.keys(Object.assign({}, ...symbols.map(({ pays }) => pays)) as object);
  return [
    ['Symbol', ...lengths],
    ...symbols.map(({ id, pays }) => [id, ...lengths.map((length) => pays[length] ?? '-')]),
  ];
}

export async function importCommand(
  kind: SheetKind,
  path: string,
  { json, ...options }: SheetOptions & JsonFlag,
): Promise<void> {
  const read = kind === 'strips' ? importStrips : importPays;
  const result: Result<ImportedStrips | ImportedPays, SheetProblem> = await read(readBytes(path), options);
  if (!result.ok) {
    const { problem } = result;
    throw new Failure(
      `${path}: ${describeSheetProblem(problem)}${problem.question ? flagsFor(kind, problem.question) : ''}`,
    );
  }
  const imported = result.value;
  if (json) return printJson('strips' in imported ? { strips: imported.strips } : { symbols: imported.symbols });
  printLines([
    ...describeReading(kind, imported.reading, 'en').map(({ label, value }) => `${`${label}:`.padEnd(17)}${value}`),
    '',
    ...inColumns('strips' in imported ? stripRows(imported) : payRows(imported)),
  ]);
}
