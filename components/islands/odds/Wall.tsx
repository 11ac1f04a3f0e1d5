import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { PlayedScreen } from '../../../src/calculators/cycle.ts';
import { TINY_HEIGHTS } from '../../../src/calculators/tiny-game.ts';
import { quantity } from '../../../src/explain/quantity.ts';
import { CYCLE } from '../../../src/i18n/cycle.ts';
import { formatFigure, formatQuantity } from '../../../src/i18n/numbers.ts';
import { useLang } from '../../hooks/figure-context.ts';
import { PICTURE_SIZE, Picture } from '../../widgets/Glyph.tsx';
import type { Looks } from '../../widgets/looks.ts';
import './wall.css';

/** Between a small screen's pictures and the edge of its place on the wall. */
const MARGIN = 190;
const [SCREEN_WIDTH, SCREEN_HEIGHT] = [TINY_HEIGHTS.length * PICTURE_SIZE, Math.max(...TINY_HEIGHTS) * PICTURE_SIZE];
const [WIDTH, HEIGHT] = [SCREEN_WIDTH + 2 * MARGIN, SCREEN_HEIGHT + 2 * MARGIN];

type PatternId = (reel: number, stop: number) => string;

/** Each window of a reel, in its place on a small screen, as a pattern that repeats once per screen. */
function drawPatterns(screens: PlayedScreen[], looks: Looks, patternId: PatternId): JSX.Element[] {
  const windows = new Map(
    screens.flatMap(({ stops, screen }) =>
      stops.map((stop, reel) => [patternId(reel + 1, stop), { reel, symbols: screen[reel]! }]),
    ),
  );
  return [...windows].map(([id, { reel, symbols }]) => (
    <pattern key={id} id={id} width={WIDTH} height={HEIGHT} patternUnits="userSpaceOnUse">
      {symbols.map((symbol, row) => (
        <Picture key={row} look={looks(symbol)} x={MARGIN + reel * PICTURE_SIZE} y={MARGIN + row * PICTURE_SIZE} />
      ))}
    </pattern>
  ));
}

function veilOver({ stops: [, row, column] }: PlayedScreen): string {
  const [x, y] = [(column! - 1) * WIDTH + MARGIN, (row! - 1) * HEIGHT + MARGIN];
  return `M${x},${y}h${SCREEN_WIDTH}v${SCREEN_HEIGHT}H${x}z`;
}

/** The screens that share a stop on reel 1. Reel 2 is the same along a row, and reel 3 down a column. */
function Block({ screens, patternId }: { screens: PlayedScreen[]; patternId: PatternId }): JSX.Element {
  const lang = useLang();
  const say = CYCLE[lang];
  const [stop, rows, columns] = screens.at(-1)!.stops as [number, number, number];
  const [width, height] = [columns * WIDTH, rows * HEIGHT];
  const fill = (reel: number, at: number): string => `url(#${patternId(reel, at)})`;

  function drawTile({ stops, outcome }: PlayedScreen): JSX.Element {
    const pay = quantity('bets', outcome.pay);
    const label = `${say.stops(stops.join(', '))}, ${formatQuantity(pay, lang)}`;
    return (
      <span key={String(stops)} role="img" aria-label={label} title={label} data-lit={outcome.pay.gt(0)}>
        {outcome.pay.gt(0) && <b>{formatFigure(pay, lang)}</b>}
      </span>
    );
  }

  return (
    <div>
      <p class="note">{say.firstStop(stop)}</p>
      <div class="wall-block" style={{ aspectRatio: `${width} / ${height}` }}>
        {screens.map(drawTile)}
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <rect width={width} height={height} fill={fill(1, stop)} />
          {Array.from({ length: rows }, (_, row) => (
            <rect key={row} y={row * HEIGHT} width={width} height={HEIGHT} fill={fill(2, row + 1)} />
          ))}
          {Array.from({ length: columns }, (_, column) => (
            <rect key={column} x={column * WIDTH} width={WIDTH} height={height} fill={fill(3, column + 1)} />
          ))}
          <path d={screens.map((screen) => (screen.outcome.pay.gt(0) ? '' : veilOver(screen))).join('')} />
        </svg>
      </div>
    </div>
  );
}

/**
 * The whole cycle at a glance: one small screen for each choice of stops. Its pictures are patterns, since a thousand
 * separate ones would make every edit slow.
 */
export function Wall({ screens, looks }: { screens: PlayedScreen[]; looks: Looks }): JSX.Element {
  const say = CYCLE[useLang()];
  const prefix = useId();
  const patternId: PatternId = (reel, stop) => `${prefix}-${reel}-${stop}`;
  const [blocks, , columns] = screens.at(-1)!.stops;
  return (
    <div class="wall" role="group" aria-label={say.everyScreen} style={{ '--columns': columns }}>
      <p class="note">{say.wallKey}</p>
      <svg class="wall-patterns" aria-hidden="true">
        {drawPatterns(screens, looks, patternId)}
      </svg>
      {Array.from({ length: blocks! }, (_, block) => (
        <Block key={block} screens={screens.filter(({ stops }) => stops[0] === block + 1)} patternId={patternId} />
      ))}
    </div>
  );
}
