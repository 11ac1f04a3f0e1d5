import { dropWhile, uniq } from 'es-toolkit/array';
import type { Outcome } from '../../engine/play.ts';
import type { Source } from '../../figures/calculator.ts';
import { rememberedGame } from '../../figures/remembered.ts';
import { type Cell, type Columns, paintColumns, toppedWithBlanks } from '../../figures/screen-edits.ts';
import { BLANK } from '../../formats/notation.ts';
import { playRound } from '../../rulebook/scoring.ts';

export function columnsOf({ round }: Source): Columns {
  return { screen: round.screens[0]!, above: round.above?.[0] };
}

export function outcomeOf({ game, round }: Source): Outcome {
  return playRound(rememberedGame(game), round);
}

/** The symbols that a rule's examples start with, and last the blank. */
export function symbolsIn(examples: readonly Source[]): string[] {
  const ids = examples.map(columnsOf).flatMap(({ screen, above = [] }) => [...screen, ...above].flat());
  return [...uniq(ids).filter((id) => id !== BLANK), BLANK];
}

function idAt({ screen, above }: Columns, { reel, row }: Cell): string | undefined {
  return row > 0 ? screen[reel - 1]?.[row - 1] : above && (above[reel - 1]!.at(row - 1) ?? BLANK);
}

function painted(example: Source, cell: Cell, id: string): Source {
  const columns = columnsOf(example);
  if ([undefined, id].includes(idAt(columns, cell))) return example;
  const { screen, above } = paintColumns(columns, [cell], id);
  const waiting = above.map((ids) => dropWhile(ids, (one) => one === BLANK));
  const ended = toppedWithBlanks(screen, waiting);
  return { ...example, round: { ...example.round, screens: [screen], ...(columns.above && { above: [ended] }) } };
}

/** Gives a cell of one example the next of `symbols`, and the same cell of the others too, so that they stay comparable. */
export function pressCell(
  examples: readonly Source[],
  pressed: number,
  cell: Cell,
  symbols: readonly string[],
): Source[] {
  const next = symbols[(symbols.indexOf(idAt(columnsOf(examples[pressed]!), cell)!) + 1) % symbols.length]!;
  return examples.map((example) => painted(example, cell, next));
}
