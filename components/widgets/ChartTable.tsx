import type { JSX } from 'preact';
import { WIDGETS } from '../../src/figures/widget-messages.ts';
import { formatNumber } from '../../src/i18n/numbers.ts';
import { Table } from './Table.tsx';
import { useLang } from './hooks/figure-context.ts';

export interface ChartAxis {
  label: string;
  /** Writes a value in the table. */
  format?(value: number): string;
  /** Writes a value along the axis, where there is little room. */
  tick?(value: number): string;
}

export interface ChartData {
  title: string;
  x: ChartAxis;
  y: ChartAxis;
  /** Rising, and all different. */
  xs: readonly number[];
  /** Up to three, each with a value for every x. An undefined one leaves a gap. */
  series: readonly { name: string; values: readonly (number | undefined)[] }[];
  /** A shaded range for every x. */
  band?: { name: string; ranges: readonly (readonly [low: number, high: number])[] };
}

/** A chart's data, for those who want the figures or cannot see the drawing. */
export function ChartTable({ title, x, y, xs, series, band }: ChartData): JSX.Element {
  const lang = useLang();
  const write = ({ format }: ChartAxis, value?: number): string =>
    value === undefined ? '–' : (format?.(value) ?? formatNumber(value, lang, { maximumSignificantDigits: 15 }));
  return (
    <details class="chart-table">
      <summary>{WIDGETS[lang].asTable}</summary>
      <Table caption={title} headings={[x.label, ...[...series, ...(band ? [band] : [])].map(({ name }) => name)]}>
        {xs.map((value, at) => (
          <tr key={value}>
            <th scope="row">{write(x, value)}</th>
            {series.map(({ name, values }) => (
              <td key={name}>{write(y, values[at])}</td>
            ))}
            {band && <td>{band.ranges[at]!.map((edge) => write(y, edge)).join(' – ')}</td>}
          </tr>
        ))}
      </Table>
    </details>
  );
}
