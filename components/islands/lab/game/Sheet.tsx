import type { JSX } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { attempt } from '../../../../src/engine/problem.ts';
import { LAB_GAME } from '../../../../src/i18n/lab/game.ts';
import { describeCause } from '../../../../src/i18n/problems/index.ts';
import type { Change } from '../../../../src/lab/document.ts';
import { readBlock, readRate } from '../../../../src/lab/pasted-block.ts';
import { together } from '../../../../src/lab/symbol-edits.ts';
import { useRevision } from '../../../hooks/figure-context.ts';
import { Table } from '../../../widgets/Table.tsx';
import { useLab } from '../lab-context.ts';
import { type CellDraft, type LineContent, SheetLine } from './SheetLine.tsx';
import { type Spot, inputAt, spotAfter, spotOf } from './sheet-keys.ts';
import './game.css';

export interface SheetRow extends LineContent {
  set(column: number, value: string | undefined): Change;
}

interface Props {
  caption: string;
  corner: string;
  rows: readonly SheetRow[];
  /** The lengths or counts. */
  columns: readonly number[];
  columnName(column: number): string;
  /** May take over a pasted block, by returning true. */
  onBlock?(block: string[][], from: Spot, text: string): boolean;
}

/** A table of numbers that behaves like a spreadsheet. */
export function Sheet({ caption, corner, rows, columns, columnName, onBlock }: Props): JSX.Element {
  const { lang, tryEdit } = useLab();
  const revision = useRevision();
  const say = LAB_GAME[lang];
  const id = useId();
  const [draft, setDraft] = useState<CellDraft>();
  const nameOf = ({ row, column }: Spot): string => say.cell(rows[row]!.name, columnName(columns[column]!));

  useLayoutEffect(() => setDraft((last) => (last?.error ? undefined : last)), [revision]);

  /** Writes every cell or none, and says why not. */
  function write(block: string[][], from: Spot, field?: string): string | undefined {
    const changes: Change[] = [];
    for (const [down, cells] of block.entries()) {
      for (const [across, cell] of cells.entries()) {
        const spot = { row: from.row + down, column: from.column + across };
        if (spot.row >= rows.length || spot.column >= columns.length) return say.blockTooLarge;
        const value = attempt(() => readRate(cell, lang));
        if (!value.ok) return say.cellError(nameOf(spot), describeCause(value.problem, lang));
        changes.push(rows[spot.row]!.set(columns[spot.column]!, value.value));
      }
    }
    const problem = tryEdit(together(changes), { field });
    return problem && say.cellError(nameOf(from), describeCause(problem, lang));
  }

  function onInput({ target }: Event): void {
    const [spot, text] = [spotOf(target)!, (target as HTMLInputElement).value];
    setDraft({ ...spot, text, error: write([[text]], spot, `${id} ${spot.row} ${columns[spot.column]}`) });
  }

  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const [block, spot] = [readBlock(text), spotOf(event.target)];
    if (!block || !spot) return;
    event.preventDefault();
    setDraft(onBlock?.(block, spot, text) ? undefined : { ...spot, error: write(block, spot) });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') setDraft(undefined);
    const next = spotAfter(event, { row: rows.length - 1, column: columns.length - 1 });
    if (!next) return;
    event.preventDefault();
    inputAt(event.currentTarget as Element, next)?.focus();
  }

  return (
    <div
      class="lab-sheet"
      onInput={onInput}
      onPaste={onPaste}
      onKeyDown={onKeyDown}
      onFocusIn={({ target }) => target instanceof HTMLInputElement && target.select()}
      onFocusOut={() => setDraft((last) => (last?.error ? last : undefined))}
    >
      <Table caption={caption} headings={[corner, ...columns]}>
        {rows.map((line, row) => (
          <SheetLine
            key={row}
            {...line}
            row={row}
            columns={columns}
            columnName={columnName}
            errorId={id}
            draft={draft?.row === row ? draft : undefined}
          />
        ))}
      </Table>
      <p class="error" id={id} role="alert">
        {draft?.error}
      </p>
    </div>
  );
}
