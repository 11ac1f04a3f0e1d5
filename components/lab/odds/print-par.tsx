import { type JSX, render } from 'preact';
import type { Lang } from '../../../src/i18n/language.ts';
import { LAB_PAR } from '../../../src/lab/messages/par.ts';
import { formatDecimal } from '../../../src/odds/figure-messages.ts';
import type { NamedTable, TableCell } from '../../../src/sheets/write.ts';
import './par.css';

/** About five pages. */
const MOST_ROWS = 300;
const PLACES = 4;

function PrintedTable({ table: { name, rows }, lang }: { table: NamedTable; lang: Lang }): JSX.Element {
  if (rows.length > MOST_ROWS) return <p>{LAB_PAR[lang].tooLong(name)}</p>;
  const [headings = [], ...body] = rows;
  const write = (cell: TableCell): string | undefined =>
    typeof cell === 'number' ? formatDecimal(cell, lang, PLACES) : cell;
  const classOf = (column: number): string | undefined =>
    column > 0 && body.every((row) => typeof row[column] !== 'string') ? 'par-number' : undefined;
  const classes = headings.map((_, column) => classOf(column));
  return (
    <table>
      <caption>{name}</caption>
      <thead>
        <tr>
          {headings.map((heading, column) => (
            <th key={column} scope="col" class={classes[column]}>
              {write(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {body.map((row, index) => (
          <tr key={index}>
            {headings.map((_, column) => (
              <td key={column} class={classes[column]}>
                {write(row[column])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Prints the sheet in the page's place. It is on the page only until the browser is done with it. */
export function printPar(title: string, tables: readonly NamedTable[], lang: Lang): void {
  document.querySelector('.par-sheet')?.remove();
  const sheet = document.body.appendChild(Object.assign(document.createElement('div'), { className: 'par-sheet' }));
  render(
    <>
      <h1>{title}</h1>
      {tables.map((table) => (
        <PrintedTable key={table.name} table={table} lang={lang} />
      ))}
    </>,
    sheet,
  );
  addEventListener('afterprint', () => sheet.remove(), { once: true });
  print();
}
