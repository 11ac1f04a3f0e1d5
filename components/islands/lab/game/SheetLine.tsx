import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { AmountInput } from '../../../../src/engine/amount.ts';
import { LAB_GAME } from '../../../../src/i18n/lab/game.ts';
import { formatFileAmount } from '../../../../src/i18n/numbers.ts';
import { useLang } from '../../../hooks/figure-context.ts';
import type { Look } from '../../../widgets/looks.ts';
import { SymbolName } from '../SymbolName.tsx';
import type { Spot } from './sheet-keys.ts';

export interface LineContent {
  name: string;
  look?: Look;
  /** By column number. */
  values?: Record<string, AmountInput>;
}

/** The cell being typed in. */
export interface CellDraft extends Spot {
  text?: string;
  error?: string;
}

interface Props extends LineContent {
  row: number;
  columns: readonly number[];
  columnName(column: number): string;
  draft?: CellDraft;
  errorId: string;
}

/** One row of a sheet. There may be 64, so it is drawn again only when it changes. */
export function SheetLine({ name, look, values, row, columns, columnName, draft, errorId }: Props): JSX.Element {
  const lang = useLang();

  function drawCell(number: number, column: number): JSX.Element {
    const [own, value] = [draft?.column === column ? draft : undefined, values?.[number]];
    return (
      <td key={number}>
        <input
          inputMode="decimal"
          autocomplete="off"
          data-spot={`${row} ${column}`}
          aria-label={LAB_GAME[lang].cell(name, columnName(number))}
          aria-invalid={own?.error !== undefined}
          aria-describedby={own?.error && errorId}
          value={own?.text ?? formatFileAmount(value, lang)}
        />
      </td>
    );
  }

  return useMemo(
    () => (
      <tr>
        <th scope="row">{look ? <SymbolName look={look} /> : name}</th>
        {columns.map(drawCell)}
      </tr>
    ),
    [values, draft, JSON.stringify([name, look, columns])],
  );
}
