import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { formatCompact } from '../../src/i18n/numbers.ts';
import { type ChartData, ChartTable } from './ChartTable.tsx';
import { type Scale, acrossScale, chanceScale, logScale, slotScale, upwardScale } from './chart-scales.ts';
import { useLang } from './hooks/figure-context.ts';
import './chart.css';

interface Props extends ChartData {
  kind: 'bars' | 'lines';
  /** A level drawn across the chart. */
  reference?: { name: string; value: number };
  /** Lines only. */
  isLogX?: boolean;
  /** Lines only: the values are chances, on a log axis that runs down from certainty. */
  isChanceY?: boolean;
  /** Lines only: the series, however many, are examples of one thing. All are drawn thin, in the colour of this one. */
  allLike?: number;
  /** Default: round values, as many as fit. */
  xTicks?: readonly number[];
  /** Draws over the plot, in a box that measures 100 each way. */
  overlay?(x: Scale, y: Scale): JSX.Element;
  /** What the upward axis must span; anything beyond is cut off. Default: zero and every value. */
  yRange?: readonly [number, number];
  /** The caller shows the same data in a table beside the chart. */
  hasOwnTable?: boolean;
}

/** Past this many points, dots would hide the line. */
const MOST_DOTS = 25;

function pointAt(x: number, y: number): string {
  return `${x.toFixed(2)},${y.toFixed(2)}`;
}

function drawBars({ xs, series }: ChartData, x: Scale & { width: number }, y: Scale): JSX.Element[] {
  const width = x.width / series.length;
  return series.map(({ values }, index) => (
    <g key={index} class="chart-bars" data-series={index}>
      {values.map(
        (value, at) =>
          value !== undefined && (
            <rect
              key={at}
              x={x.place(xs[at]!) - x.width / 2 + index * width}
              y={Math.min(y.place(0), y.place(value))}
              width={width}
              height={Math.abs(y.place(0) - y.place(value))}
            />
          ),
      )}
    </g>
  ));
}

function drawLines({ xs, series, overlay, allLike }: Props, x: Scale, y: Scale): JSX.Element[] {
  const hasDots = xs.length <= MOST_DOTS && !overlay;
  const trace = (values: readonly (number | undefined)[]): string =>
    values
      .map((value, at) =>
        value === undefined
          ? ''
          : (values[at - 1] === undefined ? 'M' : 'L') + pointAt(x.place(xs[at]!), y.place(value)),
      )
      .join('');
  // A stroke of no length with round ends is a dot that stays round when the drawing is stretched.
  const dot = (value: number | undefined, at: number): string =>
    value === undefined ? '' : `M${x.place(xs[at]!)},${y.place(value)}h0`;
  return series.map(({ values }, index) => (
    <g key={index} class="chart-line" data-series={allLike ?? index} data-example={allLike !== undefined}>
      <path d={trace(values)} />
      {hasDots && <path class="chart-dots" d={values.map(dot).join('')} />}
    </g>
  ));
}

function Legend({ kind, series, band, reference, allLike }: Props): JSX.Element {
  const entry = (name: string, mark: string, index?: number): JSX.Element => (
    <li key={name}>
      <svg viewBox="0 0 24 12" class={`chart-${mark}`} data-series={index}>
        {mark === 'bars' || mark === 'band' ? <rect x="1" y="1" width="22" height="10" /> : <path d="M0 6h24" />}
      </svg>
      {name}
    </li>
  );
  return (
    <ul class="chart-legend" aria-hidden="true">
      {series.length > 1 &&
        allLike === undefined &&
        series.map(({ name }, index) => entry(name, kind === 'bars' ? 'bars' : 'line', index))}
      {band && entry(band.name, 'band')}
      {reference && entry(reference.name, 'reference')}
    </ul>
  );
}

/** Bars or lines. The drawing stretches to its box while the labels, being HTML, keep their size. */
export function Chart(props: Props): JSX.Element {
  const { title, kind, xs, series, band, reference, x: across, y: up } = props;
  const [lang, clip] = [useLang(), useId()];
  const shown = [0, reference?.value, ...series.flatMap(({ values }) => values), ...(band?.ranges.flat() ?? [])];
  const y = (props.isChanceY ? chanceScale : upwardScale)(props.yRange ?? shown.filter((value) => value !== undefined));
  const slots = slotScale(xs);
  const x = kind === 'bars' ? slots : (props.isLogX ? logScale : acrossScale)(xs);
  const shade = (ranges: readonly (readonly [number, number])[]): string => {
    const edge = (side: 0 | 1): string[] => ranges.map((range, at) => pointAt(x.place(xs[at]!), y.place(range[side])));
    return `M${[...edge(1), ...edge(0).reverse()].join('L')}Z`;
  };
  const plain = (value: number): string => formatCompact(value, lang);
  const yTicks = y.ticks.map((tick) => [y.place(tick), (up.tick ?? plain)(tick)] as const);

  return (
    <div class="chart">
      <p class="chart-title">{title}</p>
      <div class="chart-plot" role="img" aria-label={title}>
        <span class="chart-y-label">{up.label}</span>
        <div class="chart-y-ticks">
          {yTicks.map(([top, text]) => (
            <span key={top} style={{ '--at': top }}>
              {text}
            </span>
          ))}
        </div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <clipPath id={clip}>
            <rect x="-5" y="-3" width="110" height="106" />
          </clipPath>
          <path class="chart-rules" d={yTicks.map(([top]) => `M0,${top}H100`).join('')} />
          <g clip-path={`url(#${clip})`}>
            {band && <path class="chart-band" d={shade(band.ranges)} />}
            {kind === 'bars' ? drawBars(props, slots, y) : drawLines(props, x, y)}
            {reference && <path class="chart-reference" d={`M0,${y.place(reference.value)}H100`} />}
          </g>
        </svg>
        {props.overlay?.(x, y)}
        <div class="chart-x-ticks">
          {(props.xTicks ?? x.ticks).map((tick) => (
            <span key={tick} style={{ '--at': x.place(tick) }}>
              {(across.tick ?? plain)(tick)}
            </span>
          ))}
        </div>
        <span class="chart-x-label">{across.label}</span>
      </div>
      <Legend {...props} />
      {!props.hasOwnTable && <ChartTable {...props} />}
    </div>
  );
}
