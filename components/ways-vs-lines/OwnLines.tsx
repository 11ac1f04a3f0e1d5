import type { JSX } from 'preact';
import { LESSON } from '../../src/explainers/ways-vs-lines/messages.ts';
import { type Line, STOCK_LINES, lineKey } from '../../src/explainers/ways-vs-lines/paylines.ts';
import { MOST_DRAWN, type OwnLinesState, ownLines } from '../../src/explainers/ways-vs-lines/screens.ts';
import { verdict } from '../../src/explainers/ways-vs-lines/verdict.ts';
import { bend } from '../../src/figures/trace.ts';
import { Frame } from '../widgets/Frame.tsx';
import { Grid } from '../widgets/Grid.tsx';
import { Readout, summarise } from '../widgets/Readout.tsx';
import { Stepper } from '../widgets/Stepper.tsx';
import { appearancesIn } from '../widgets/appearance.ts';
import { type IslandProps, useCalculator } from '../widgets/hooks/use-calculator.ts';
import { WayCards } from './Cards.tsx';
import { Sides } from './Sides.tsx';
import { SlideGrid } from './SlideGrid.tsx';
import { Working, explainWays } from './Working.tsx';
import { useWayPick } from './use-way-pick.ts';
import './line-tools.css';

/** A new line starts along the middle row. */
const NEW_LINE = STOCK_LINES[0]!;

/** Which of a screen's ways are caught by the first so many lines, and by the reader's own. */
export default function OwnLines(props: IslandProps<OwnLinesState>): JSX.Element {
  const live = useCalculator(ownLines, props);
  const { state, view, previous, figures, before, lang } = live;
  const { screen, activeLines, drawn } = state;
  const say = LESSON[lang];
  const appearanceOf = appearancesIn(view.ways.game, lang);
  const labels = {
    ways: { ways: say.modes.ways, caught: say.waysCaught },
    lines: { active: say.inPlay, lines: say.winners },
  };
  const [finished, shaping] = [drawn.slice(0, -1), drawn.at(-1)];
  const canAdd = shaping !== undefined && drawn.length < MOST_DRAWN;
  const pick = useWayPick(view);
  const marks = pick.marks.lines;
  const words = verdict(view, lang, previous);

  function describe(line: Line): string {
    const number = view.paylines.map(lineKey).indexOf(lineKey(line)) + 1;
    const isRepeat = number <= activeLines || finished.map(lineKey).includes(lineKey(line));
    return isRepeat ? say.alreadyIs(number) : say.drawnIs(number, line.join(', '));
  }

  const drawLines = (): JSX.Element => (
    <Grid
      screen={screen}
      appearanceOf={appearanceOf}
      label={say.yourLine}
      {...(shaping ? { lit: marks.lit, guides: [...marks.guides!, { rows: shaping }] } : marks)}
      isTraced
      onStroke={(stroke) => live.update({ drawn: [...finished, bend(shaping ?? NEW_LINE, stroke)] })}
    />
  );

  return (
    <Frame
      live={live}
      summary={`${summarise({ ...labels.ways, ...labels.lines }, figures, lang)} ${words}`}
      layout="paired"
      headline={<Sides>{(mode) => <Readout labels={labels[mode]} figures={figures} before={before} />}</Sides>}
      picture={
        <Sides titles={{ ways: say.screen, lines: say.yourLine }}>
          {(mode) =>
            mode === 'lines' ? (
              drawLines()
            ) : (
              <SlideGrid
                screen={screen}
                appearanceOf={appearanceOf}
                marks={pick.marks.ways}
                onChange={(edited) => live.update({ screen: edited })}
              />
            )
          }
        </Sides>
      }
      controls={
        <>
          <div class="line-slider">
            <Stepper label={say.stockLines} {...live.bindWhole('activeLines')} />
            <input
              type="range"
              aria-label={say.stockSlider}
              min={1}
              max={STOCK_LINES.length}
              value={activeLines}
              onInput={({ currentTarget }) => live.update({ activeLines: currentTarget.valueAsNumber })}
            />
          </div>
          <div class="row line-tools">
            <p class="note">{shaping ? describe(shaping) : say.drawHint}</p>
            <button
              type="button"
              class="button"
              aria-disabled={!canAdd}
              onClick={() => canAdd && live.update({ drawn: [...drawn, NEW_LINE] })}
            >
              {say.anotherLine}
            </button>
            <button
              type="button"
              class="button"
              aria-disabled={!shaping}
              onClick={() => live.update({ drawn: finished })}
            >
              {say.removeLine}
            </button>
          </div>
        </>
      }
      working={
        <>
          <p class="verdict">{words}</p>
          <Working steps={explainWays(view)} />
          <WayCards ways={view.wayPaths} pick={pick} />
        </>
      }
    />
  );
}
