import type { JSX } from 'preact';
import { PICTURE_SIZE, Picture } from './Glyph.tsx';
import type { AppearanceOf } from './appearance.ts';
import './strip-picture.css';

/** Stops from 0. */
export interface Span {
  stop: number;
  length: number;
}

interface Props {
  strip: readonly string[];
  /** Stops to a row. */
  columns: number;
  appearanceOf: AppearanceOf;
  /** Without it, stops show only their colours. */
  hasPictures: boolean;
  outlined?: readonly Span[];
}

/** A stop's side, and the gap under a row, in the units of the drawings. */
const CELL = 680;
const GAP = 110;
const INSET = (CELL - PICTURE_SIZE) / 2;

/** One box for each row that the span touches. */
function boxesOf({ stop, length }: Span, columns: number, margin: number): string {
  let path = '';
  for (let at = stop; at < stop + length;) {
    const [row, column] = [Math.floor(at / columns), at % columns];
    const cells = Math.min(columns - column, stop + length - at);
    const width = cells * CELL - 2 * margin;
    path += `M${column * CELL + margin} ${row * (CELL + GAP)}h${width}v${CELL}h${-width}z`;
    at += cells;
  }
  return path;
}

/** The stop under a point, given as shares of the picture's width and height. */
export function stopUnder(x: number, y: number, columns: number, stops: number): number {
  const index = (share: number, count: number): number => Math.max(0, Math.min(Math.floor(share * count), count - 1));
  return Math.min(index(y, Math.ceil(stops / columns)) * columns + index(x, columns), stops - 1);
}

/** A whole strip, read like lines of text. A stack is one box. What holds the picture gives its name. */
export function StripPicture({ strip, columns, appearanceOf, hasPictures, outlined = [] }: Props): JSX.Element {
  const boxes = new Map<string, string>();
  for (let [stop, end] = [0, 1]; stop < strip.length; stop = end++) {
    const id = strip[stop]!;
    while (strip[end] === id) end++;
    boxes.set(id, (boxes.get(id) ?? '') + boxesOf({ stop, length: end - stop }, columns, hasPictures ? 28 : 0));
  }
  const appearances = new Map([...boxes.keys()].map((id) => [id, appearanceOf(id)]));
  const rows = Math.ceil(strip.length / columns);
  return (
    <svg
      class="strip-picture"
      viewBox={`0 0 ${columns * CELL} ${rows * (CELL + GAP) - GAP}`}
      preserveAspectRatio="none"
      style={{ '--rows': rows }}
      data-plain={!hasPictures}
      aria-hidden="true"
    >
      {[...boxes].map(([id, path]) => {
        const { hue, icon, letters } = appearances.get(id)!;
        return <path key={id} class="strip-boxes" d={path} data-blank={!icon && !letters} style={{ '--hue': hue }} />;
      })}
      {hasPictures &&
        strip.map((id, stop) => (
          <Picture
            key={stop}
            appearance={appearances.get(id)!}
            x={(stop % columns) * CELL + INSET}
            y={Math.floor(stop / columns) * (CELL + GAP) + INSET}
          />
        ))}
      <path class="strip-outline" d={outlined.map((span) => boxesOf(span, columns, 0)).join('')} />
    </svg>
  );
}
