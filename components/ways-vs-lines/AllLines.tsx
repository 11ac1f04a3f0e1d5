import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Equation, operation, term } from '../../src/explain/formula.ts';
import { type Comparison, countLines } from '../../src/explainers/ways-vs-lines/comparison.ts';
import { LESSON } from '../../src/explainers/ways-vs-lines/messages.ts';
import { type ScreenState, allLines } from '../../src/explainers/ways-vs-lines/screens.ts';
import { Frame } from '../widgets/Frame.tsx';
import { Stepper } from '../widgets/Stepper.tsx';
import { appearancesIn } from '../widgets/appearance.ts';
import { type IslandProps, useCalculator } from '../widgets/hooks/use-calculator.ts';
import { useViewpoint } from '../widgets/hooks/use-viewpoint.ts';
import { LineMap } from './LineMap.tsx';
import { SlideGrid } from './SlideGrid.tsx';
import { Working } from './Working.tsx';
import { linesOnPaths, rowsOnPaths } from './use-way-pick.ts';
import './line-tools.css';

/** `1 way × 3 × 3 = 9 lines`: past the run, a line may take any row. */
function explainCarrying({ ways, wayPaths, screen }: Comparison): Equation[] {
  return ways.wins
    .filter((win) => win.kind === 'ways')
    .map((win) => {
      const freeRows = screen.map((ids, reel) => ({ ...term('number', ids.length), reel: reel + 1 })).slice(win.length);
      const paths = wayPaths.filter(({ rows }) => win.rows[0]!.includes(rows[0]!));
      return { left: operation('×', term('ways', win.ways), ...freeRows), right: term('lines', countLines(paths)) };
    });
}

/** One screen on all of its 243 lines, against its ways. */
export default function AllLines(props: IslandProps<ScreenState>): JSX.Element {
  const live = useCalculator(allLines, props);
  const { view, lang } = live;
  const say = LESSON[lang];
  const [pointed, pointAt] = useState<number>();
  const [step = 0, setStep] = useViewpoint<number>();
  const [carrying, shorter] = [linesOnPaths(view, view.wayPaths), linesOnPaths(view, view.shorterPaths)];
  const winners = [...carrying, ...shorter];
  const position = step <= winners.length ? step : 0;
  const rows = pointed ? view.paylines[pointed - 1] : winners[position - 1]?.rows;
  const shown = rows && { rows, length: winners.find((line) => line.rows === rows)?.length ?? 0 };
  const paths = shown ? [shown] : [...shorter.map((line) => ({ rows: line.rows, faint: true })), ...carrying];
  const labels = { ways: say.modes.ways, carrying: say.carrying, shorter: say.shorterLines };

  return (
    <Frame
      live={live}
      labels={labels}
      before={live.before}
      picture={
        <SlideGrid
          screen={view.screen}
          appearanceOf={appearancesIn(view.ways.game, lang)}
          marks={{ lit: rowsOnPaths(view, view.wayPaths), paths }}
          onChange={(screen) => live.update({ screen })}
        />
      }
      working={
        <>
          {view.wayPaths.length > 0 ? <Working steps={explainCarrying(view)} /> : <p class="note">{say.noRun}</p>}
          <div class="row line-tools">
            <Stepper
              label={say.showLine}
              value={position}
              min={0}
              max={winners.length}
              onChange={(next) => void setStep(next)}
            />
            <p class="note" aria-live="polite">
              {shown && say.shownLine(shown.rows.join(', '), shown.length)}
            </p>
          </div>
          <LineMap view={view} onPoint={pointAt} />
        </>
      }
    />
  );
}
