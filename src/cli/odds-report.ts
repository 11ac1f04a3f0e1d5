import type { Result } from '../engine/problem.ts';
import { explainReason } from '../formats/odds.ts';
import { describeOddsProblem } from '../odds/messages.ts';
import type { Figure } from '../solver/figure.ts';
import type { OddsProblem } from '../solver/reasons.ts';
import { Failure, printable } from './terminal.ts';

export function orFailOdds<T>(path: string, result: Result<T, OddsProblem>): T {
  if (result.ok) return result.value;
  throw new Failure(`${path}: ${describeOddsProblem(result.problem)}`);
}

export const decimal = (value: number): string =>
  value.toLocaleString('en', {
    maximumSignificantDigits: 6,
    maximumFractionDigits: 2,
    roundingPriority: 'morePrecision',
  } as Intl.NumberFormatOptions);
export const percent = (value: number): string => `${decimal(100 * value)}%`;
export const bets = (value: number): string => `${decimal(value)} ${value === 1 ? 'bet' : 'bets'}`;
export const oneIn = (value: number): string =>
  value > 0 && value < 1 ? `1 in ${decimal(Number((1 / value).toPrecision(4)))}` : '';

/** Rows of cells, in columns. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => printable(row[column] ?? '').length));
  return rows.map((row) =>
    `  ${row.map((cell, column) => printable(cell).padEnd(widthOf(column))).join('   ')}`.trimEnd(),
  );
}

/** Writes figures, and keeps the reasons of those that are missing for a list of notes. */
export class FigureWriter {
  private readonly reasons: string[] = [];

  write(figure: Figure, format: (value: number) => string): string {
    if (figure.value !== null) return format(figure.value);
    const reason = explainReason(figure.reason);
    if (!this.reasons.includes(reason)) this.reasons.push(reason);
    return `unavailable [${this.reasons.indexOf(reason) + 1}]`;
  }

  get notes(): string[] {
    return this.reasons.flatMap((reason, index) => ['', `[${index + 1}] ${reason}`]);
  }
}
