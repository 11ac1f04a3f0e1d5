import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { PlayedScreen } from '../../../src/calculators/cycle.ts';
import { quantity } from '../../../src/explain/quantity.ts';
import { CYCLE } from '../../../src/i18n/cycle.ts';
import { formatFigure, formatQuantity } from '../../../src/i18n/numbers.ts';
import { useLang } from '../../hooks/figure-context.ts';
import { PICTURE_SIZE, Picture } from '../../widgets/Glyph.tsx';
import type { Looks } from '../../widgets/looks.ts';
import { memo } from '../../widgets/memo.ts';

const MARGIN = 10;
const PITCH = PICTURE_SIZE + 2 * MARGIN;

interface MiniatureProps {
  /** For each reel, the id of its window's pattern. */
  patterns: string[];
  height: number;
  label: string;
  pay?: string;
}

const Miniature = memo(({ patterns, height, label, pay }: MiniatureProps) => (
  <span class="mini" role="img" aria-label={label} title={label} data-lit={pay !== undefined}>
    <svg viewBox={`0 0 ${patterns.length * PITCH} ${height}`}>
      {patterns.map((id, reel) => (
        <rect key={reel} x={reel * PITCH} width={PITCH} height={height} fill={`url(#${id})`} />
      ))}
    </svg>
    {pay && <b>{pay}</b>}
  </span>
));

/**
 * The whole cycle at a glance: one small screen for each choice of stops. Each window of a reel is drawn once, as a
 * pattern, since a thousand separate pictures would make every edit slow.
 */
export function Wall({ screens, looks }: { screens: PlayedScreen[]; looks: Looks }): JSX.Element {
  const lang = useLang();
  const say = CYCLE[lang];
  const prefix = useId();
  const patternId = (reel: number, stop: number): string => `${prefix}-${reel}-${stop}`;
  const windows = new Map(
    screens.flatMap(({ stops, screen }) => stops.map((stop, reel) => [patternId(reel, stop), screen[reel]!])),
  );
  const height = screens[0]!.screen[0]!.length * PITCH;
  return (
    <div class="wall" role="group" aria-label={say.everyScreen}>
      <svg class="wall-patterns" aria-hidden="true">
        {[...windows].map(([id, symbols]) => (
          <pattern key={id} id={id} width="1" height="1">
            {symbols.map((symbol, row) => (
              <Picture key={row} look={looks(symbol)} x={MARGIN} y={MARGIN + row * PITCH} />
            ))}
          </pattern>
        ))}
      </svg>
      {screens.map(({ stops, outcome }) => {
        const pay = quantity('bets', outcome.pay);
        const label = `${say.stops(stops.join(', '))}, ${formatQuantity(pay, lang)}`;
        return (
          <Miniature
            key={String(stops)}
            patterns={stops.map((stop, reel) => patternId(reel, stop))}
            height={height}
            label={label}
            pay={outcome.pay.gt(0) ? formatFigure(pay, lang) : undefined}
          />
        );
      })}
    </div>
  );
}
