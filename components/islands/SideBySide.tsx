import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type ScreenState, sideBySide } from '../../src/calculators/lesson/screens.ts';
import { verdict } from '../../src/calculators/lesson/verdict.ts';
import { LESSON } from '../../src/i18n/lesson.ts';
import { formatQuantity } from '../../src/i18n/numbers.ts';
import { WIDGETS } from '../../src/i18n/widgets.ts';
import { type IslandProps, useCalculator } from '../hooks/use-calculator.ts';
import { Frame } from '../widgets/Frame.tsx';
import { Palette } from '../widgets/Palette.tsx';
import { Readout, summarise } from '../widgets/Readout.tsx';
import { looksOf } from '../widgets/looks.ts';
import { LineCards, WayCards } from './ways-vs-lines/Cards.tsx';
import { Sides } from './ways-vs-lines/Sides.tsx';
import { SlideGrid } from './ways-vs-lines/SlideGrid.tsx';
import { Working, explainWays } from './ways-vs-lines/Working.tsx';
import { useWayPick } from './ways-vs-lines/use-way-pick.ts';

/** One screen shown twice, scored as ways and on ten lines. Either copy edits both. */
export default function SideBySide(props: IslandProps<ScreenState>): JSX.Element {
  const live = useCalculator(sideBySide, props);
  const { view, previous, lang } = live;
  const say = { ...WIDGETS[lang], ...LESSON[lang] };
  const [brush, setBrush] = useState('fish');
  const looks = looksOf(view.ways.game, lang);
  const figures = sideBySide.figures(view);
  const titles = { ways: say.asWays, lines: say.asLines(formatQuantity(figures.active!, lang)) };
  const pick = useWayPick(view);
  const words = verdict(view, lang, previous);

  return (
    <Frame
      live={live}
      summary={`${summarise(say.winning, figures, lang)} ${words}`}
      layout="paired"
      picture={
        <Sides titles={titles}>
          {(mode) => (
            <SlideGrid
              screen={view.screen}
              looks={looks}
              brush={brush}
              marks={pick.marks[mode]}
              onChange={(screen) => live.update({ screen })}
            />
          )}
        </Sides>
      }
      headline={
        <Sides>
          {(mode) => (
            <Readout
              labels={{ [mode]: say.modes[mode], [`${mode}.pay`]: say.pay }}
              figures={figures}
              before={previous && sideBySide.figures(previous)}
            />
          )}
        </Sides>
      }
      controls={
        <div class="row spread">
          <Palette ids={view.ways.game.symbols.map(({ id }) => id)} looks={looks} value={brush} onChange={setBrush} />
          <p class="note">{say.slideHint}</p>
        </div>
      }
      working={
        <>
          <p class="verdict">{words}</p>
          <Sides mayStack>
            {(mode) =>
              mode === 'ways' ? (
                <>
                  <Working steps={explainWays(view)} />
                  <WayCards ways={view.wayPaths} pick={pick} />
                </>
              ) : (
                <LineCards view={view} />
              )
            }
          </Sides>
        </>
      }
    />
  );
}
