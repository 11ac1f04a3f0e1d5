import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Comparison, countLines } from '../../src/calculators/lesson/comparison.ts';
import { type ScreenState, allLines } from '../../src/calculators/lesson/screens.ts';
import { type Equation, operation, term } from '../../src/explain/formula.ts';
import { LESSON } from '../../src/i18n/lesson.ts';
import { type IslandProps, useCalculator } from '../hooks/use-calculator.ts';
import { Frame } from '../widgets/Frame.tsx';
import type { GridPath } from '../widgets/Paths.tsx';
import { Readout, summarise } from '../widgets/Readout.tsx';
import { looksOf } from '../widgets/looks.ts';
import { LineMap } from './ways-vs-lines/LineMap.tsx';
import { SlideGrid } from './ways-vs-lines/SlideGrid.tsx';
import { Working } from './ways-vs-lines/Working.tsx';
import { winningRows } from './ways-vs-lines/marks.ts';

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

/** Every winning line, or only the one that is pointed at. Those with a shorter run are faint. */
function fan({ wayPaths, shorterPaths, paylines }: Comparison, pointed?: number): GridPath[] {
  const drawn = [...shorterPaths, ...wayPaths].flatMap((path) =>
    path.lines.map((line) => ({
      rows: paylines[line - 1]!,
      length: path.rows.length,
      faint: shorterPaths.includes(path),
    })),
  );
  if (pointed === undefined) return drawn;
  const rows = paylines[pointed - 1]!;
  return [{ rows, length: drawn.find((path) => path.rows === rows)?.length ?? 0 }];
}

/** One screen on all of its 243 lines, against its ways. */
export default function AllLines(props: IslandProps<ScreenState>): JSX.Element {
  const live = useCalculator(allLines, props);
  const { view, previous, lang } = live;
  const say = LESSON[lang];
  const [pointed, pointAt] = useState<number>();
  const figures = allLines.figures(view);
  const labels = { ways: say.modes.ways, carrying: say.carrying, shorter: say.shorterLines };

  return (
    <Frame
      live={live}
      summary={summarise(labels, figures, lang)}
      inputs={
        <SlideGrid
          screen={view.screen}
          looks={looksOf(view.ways.game, lang)}
          marks={{ lit: winningRows(view.ways), paths: fan(view, pointed) }}
          onChange={(screen) => live.update({ screen })}
        />
      }
      results={
        <>
          <Readout labels={labels} figures={figures} before={previous && allLines.figures(previous)} />
          {view.wayPaths.length > 0 ? <Working steps={explainCarrying(view)} /> : <p class="note">{say.noRun}</p>}
          <LineMap view={view} onPoint={pointAt} />
        </>
      }
    />
  );
}
